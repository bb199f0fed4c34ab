/* A command's files, through the host. */
#include <errno.h>
#include <stdint.h>
#include <string.h>

#include "api/library.h"

static bool file_failed(Call *call, const char *doing, const char *name, int error)
{
    bool is_the_users = error == ENOENT || error == EISDIR || error == ENOTDIR || error == EACCES ||
                        error == ENAMETOOLONG || error == ELOOP || error == EINVAL;
    if (error == EEXIST)
        return bad_line(call->report, name, 0,
                        "this file exists already, and Fray will not overwrite it");
    if (is_the_users)
        return bad_line(call->report, name, 0, "cannot %s this file: %s", doing, strerror(error));
    return system_failed(call->report, "cannot %s %s: %s", doing, name, strerror(error));
}

static bool read_up_to(Call *call, const char *name, bool to_change, size_t limit, Source *source)
{
    const Fray *fray = call->fray;
    const Node *encoding = call_option(call, "--encoding");
    *source = (Source){name, "", .encoding = encoding ? encoding->text : NULL};
    int error = fray->read(fray->files_data, name, to_change, limit, &source->bytes, &source->size);
    return error == 0 || file_failed(call, "read", name, error);
}

/* Only a fight file may pass the limit, and it is JSON Lines: its first line is a whole map. */
static bool may_be_long(Source source)
{
    const char *end = memchr(source.bytes, '\n', source.size);
    if (!end || end - source.bytes < 2 || source.bytes[0] != '{')
        return false;
    return end[-1] == '}' || (end[-1] == '\r' && end[-2] == '}');
}

static bool read_file(Call *call, const char *name, bool to_change, Source *source)
{
    if (!read_up_to(call, name, to_change, MAX_INPUT_BYTES + 1, source))
        return false;
    if (source->size <= MAX_INPUT_BYTES)
        return true;
    if (!may_be_long(*source))
        return bad_line(call->report, name, 0,
                        "this file, or its first line, is over the limit of 8 MiB");
    return read_up_to(call, name, to_change, SIZE_MAX, source);
}

bool call_read(Call *call, const char *name, Source *source)
{
    return read_file(call, name, false, source);
}

bool call_lacks_file(Call *call, const char *name)
{
    const Fray *fray = call->fray;
    Source source;
    int error =
        fray->read(fray->files_data, name, false, MAX_INPUT_BYTES + 1, &source.bytes, &source.size);
    return error == ENOENT || error == EISDIR;
}

static bool is_a_file(Call *call, const char *name)
{
    return strcmp(name, "-") != 0 ||
           bad_input(call->report, NULL, "%s saves to a file, so give its name in place of -",
                     call->command->name);
}

bool call_read_to_change(Call *call, const char *name, Source *source)
{
    return is_a_file(call, name) && read_file(call, name, true, source);
}

bool call_write(Call *call, const char *name, FrayWriting writing, const char *bytes, size_t size)
{
    const Fray *fray = call->fray;
    if (call->arena->failed)
        return out_of_memory(call->report);
    if (call->report->status != FRAY_DONE || !is_a_file(call, name))
        return false;
    int error = fray->write ? fray->write(fray->files_data, name, writing, bytes, size) : EROFS;
    return error == 0 || file_failed(call, "write", name, error);
}
