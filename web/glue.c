/* What joins the engine to JavaScript: the seam and the progress hook, as WebAssembly imports. */
#include <stdlib.h>

#include <string.h>

#include "fray/fray.h"
#include "text/seam.h"

#define IMPORTED(name) __attribute__((import_module("page"), import_name(name)))
#define EXPORTED(name) __attribute__((export_name(name)))

typedef struct Audience {
    SeamListener *listener;
    void *data;
} Audience;

IMPORTED("yaml") void page_yaml(const char *text, size_t size, const Audience *audience);
IMPORTED("guess") void page_guess(const char *bytes, size_t size, char *name, size_t room);
IMPORTED("decode") int page_decode(const char *encoding, const char *bytes, size_t size, char *out);
IMPORTED("progress") void page_progress(const char *what, double fraction);

void seam_yaml(const char *text, size_t size, SeamListener *listener, void *data)
{
    page_yaml(text, size, &(Audience){listener, data});
}

void seam_guess(const char *bytes, size_t size, char name[SEAM_NAME_SIZE])
{
    memset(name, 0, SEAM_NAME_SIZE);
    page_guess(bytes, size, name, SEAM_NAME_SIZE - 1);
}

int seam_decode(const char *encoding, const char *bytes, size_t size, char *out)
{
    return page_decode(encoding, bytes, size, out);
}

EXPORTED("tell_yaml")
bool tell_yaml(const Audience *audience, int event, int line, const char *text, size_t length,
               const char *anchor, size_t anchor_length)
{
    return audience->listener(audience->data, event, line, text, length, anchor, anchor_length);
}

/* The page cancels work by ending its worker, so the answer is always to go on. */
static bool tell_progress(void *data, const char *what, double fraction)
{
    (void)data;
    page_progress(what, fraction);
    return true;
}

EXPORTED("open_fray") Fray *open_fray(uint64_t entropy)
{
    Fray *fray = fray_new();
    if (fray) {
        fray_set_entropy(fray, entropy);
        fray_set_progress(fray, tell_progress, NULL);
    }
    return fray;
}
