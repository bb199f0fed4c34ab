/* The seam, made of libyaml, uchardet and iconv. This file is left out of the WebAssembly build. */
#include "text/seam.h"

#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <uchardet.h>
#include <yaml.h>

typedef struct Audience {
    SeamListener *listener;
    void *data;
} Audience;

static bool tell(Audience audience, SeamEvent kind, size_t line, const void *text, size_t length,
                 const void *anchor)
{
    return audience.listener(audience.data, (int)kind, (int)line + 1, text != NULL ? text : "",
                             length, anchor, anchor != NULL ? strlen(anchor) : 0);
}

static bool tell_event(Audience audience, const yaml_event_t *event)
{
    size_t line = event->start_mark.line;
    switch (event->type) {
    case YAML_DOCUMENT_START_EVENT:
        return tell(audience, SEAM_DOCUMENT, line, NULL, 0, NULL);
    case YAML_MAPPING_START_EVENT:
        return tell(audience, SEAM_MAP, line, NULL, 0, event->data.mapping_start.anchor);
    case YAML_SEQUENCE_START_EVENT:
        return tell(audience, SEAM_LIST, line, NULL, 0, event->data.sequence_start.anchor);
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
        return tell(audience, SEAM_END, line, NULL, 0, NULL);
    case YAML_SCALAR_EVENT:
        return tell(audience, event->data.scalar.plain_implicit ? SEAM_PLAIN : SEAM_QUOTED, line,
                    event->data.scalar.value, event->data.scalar.length, event->data.scalar.anchor);
    case YAML_ALIAS_EVENT:
        return tell(audience, SEAM_ALIAS, line, event->data.alias.anchor,
                    strlen((const char *)event->data.alias.anchor), NULL);
    default:
        return event->type != YAML_STREAM_END_EVENT;
    }
}

/* An open bracket or quote is noticed far from where it stands, so its own line is the one told. */
static size_t line_of_problem(const yaml_parser_t *parser, const char *text)
{
    if (parser->error == YAML_READER_ERROR) {
        size_t line = 0;
        for (size_t i = 0; i < parser->problem_offset; i++)
            line += text[i] == '\n';
        return line;
    }
    const char *context = parser->context != NULL ? parser->context : "";
    bool left_open = strstr(context, "flow") != NULL || strstr(context, "quoted") != NULL ||
                     strstr(context, "simple key") != NULL;
    return left_open ? parser->context_mark.line : parser->problem_mark.line;
}

void seam_yaml(const char *text, size_t size, SeamListener *listener, void *data)
{
    Audience audience = {listener, data};
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        tell(audience, SEAM_NO_MEMORY, 0, NULL, 0, NULL);
        return;
    }
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
    yaml_event_t event;
    bool wanted = true;
    while (wanted && yaml_parser_parse(&parser, &event)) {
        wanted = tell_event(audience, &event);
        yaml_event_delete(&event);
    }
    if (wanted && parser.problem == NULL)
        tell(audience, SEAM_NO_MEMORY, 0, NULL, 0, NULL);
    else if (wanted)
        tell(audience, SEAM_ERROR, line_of_problem(&parser, text), parser.problem,
             strlen(parser.problem), NULL);
    yaml_parser_delete(&parser);
}

void seam_guess(const char *bytes, size_t size, char name[SEAM_NAME_SIZE])
{
    uchardet_t detector = uchardet_new();
    bool has_read = uchardet_handle_data(detector, bytes, size) == 0;
    uchardet_data_end(detector);
    (void)snprintf(name, SEAM_NAME_SIZE, "%s", has_read ? uchardet_get_charset(detector) : "");
    uchardet_delete(detector);
}

int seam_decode(const char *encoding, const char *bytes, size_t size, char *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return -1;
    char *from = (char *)bytes;
    char *to = out;
    size_t room = 3 * size;
    size_t done = iconv(converter, &from, &size, &to, &room);
    iconv_close(converter);
    return done == (size_t)-1 ? -1 : (int)(to - out);
}
