/*
 * What src/ cannot do with libc alone. Natively it is libyaml, uchardet and iconv (seam_native.c);
 * in the page it is imports, made of the packages `yaml` and `chardet`, and TextDecoder.
 */
#ifndef TEXT_SEAM_H
#define TEXT_SEAM_H

#include <stdbool.h>
#include <stddef.h>

typedef enum SeamEvent {
    SEAM_DOCUMENT = 0, /* one starts */
    SEAM_MAP = 1,      /* keys and values follow in turn, up to SEAM_END */
    SEAM_LIST = 2,
    SEAM_END = 3,
    SEAM_PLAIN = 4,  /* a scalar with no quotes and no tag; an empty value is one with no text */
    SEAM_QUOTED = 5, /* any other scalar */
    SEAM_ALIAS = 6,  /* `text` is the anchor that it names */
    SEAM_ERROR = 7,  /* `text` is what is wrong; nothing follows */
    SEAM_NO_MEMORY = 8
} SeamEvent;

/* Lines count from 1. Texts need no NUL, and last for the call. False means: send no more. */
typedef bool SeamListener(void *data, int event, int line, const char *text, size_t length,
                          const char *anchor, size_t anchor_length);

/* Tells the events of UTF-8 YAML in order. It resolves no alias, merge key, type or duplicate. */
void seam_yaml(const char *text, size_t size, SeamListener *listener, void *data);

enum { SEAM_NAME_SIZE = 32 };

/* Writes the name of the encoding that the bytes seem to be in, or "". */
void seam_guess(const char *bytes, size_t size, char name[SEAM_NAME_SIZE]);

/*
 * Writes them as UTF-8 into `out`, which has room for 3 * size bytes. Gives the length, or -1 where
 * the encoding is unknown or they are not in it.
 */
int seam_decode(const char *encoding, const char *bytes, size_t size, char *out);

#endif
