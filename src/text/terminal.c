#include "text/terminal.h"

#include <string.h>

#include "text/utf8.h"

enum { FIRST_STYLE = 0xF8 };

static bool is_style(char byte)
{
    return (unsigned char)byte >= FIRST_STYLE;
}

/* wcwidth() needs a locale, which a library may not set and WebAssembly does not have. */
static int character_width(int32_t c)
{
    if ((c >= 0x300 && c <= 0x36F) || (c >= 0x200B && c <= 0x200D) || (c >= 0xFE00 && c <= 0xFE0F))
        return 0;
    bool wide = (c >= 0x1100 && c <= 0x115F) || (c >= 0x2E80 && c <= 0xA4CF) ||
                (c >= 0xAC00 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) ||
                (c >= 0x1F300 && c <= 0x1FAFF);
    return wide ? 2 : 1;
}

static int width_between(const char *at, const char *end)
{
    int width = 0;
    while (at < end) {
        if (is_style(*at))
            at++;
        else
            width += character_width(utf8_next(&at, end));
    }
    return width;
}

int display_width(const char *text)
{
    return width_between(text, text + strlen(text));
}

static int last_line_width(const Text *text)
{
    const char *start = text_string(text);
    const char *line = start + text->length;
    while (line > start && line[-1] != '\n')
        line--;
    return display_width(line);
}

void text_wrap(Text *out, const char *words, int indent, int columns)
{
    int column = last_line_width(out);
    for (const char *at = words; *at;) {
        int gap = (int)strspn(at, " ");
        const char *word = at + gap;
        const char *end = word + strcspn(word, " \n");
        int width = width_between(word, end);
        bool breaks = at != words && gap > 0 && width > 0 && column + gap + width > columns;
        if (breaks || *word == '\n') {
            text_add_char(out, '\n');
            column = 0;
            gap = indent;
        }
        text_repeat(out, " ", gap);
        text_add_n(out, word, (size_t)(end - word));
        column += gap + width;
        at = *word == '\n' ? word + 1 : end;
    }
    text_add_char(out, '\n');
}

void text_add_bar(Text *out, double fraction, int width)
{
    static const char *const parts[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    int eighths = (int)(fraction * width * 16 + 1) / 2;
    for (int i = 0; i < width; i++, eighths -= 8) {
        int part = eighths > 8 ? 8 : eighths;
        text_add(out, parts[part < 0 ? 0 : part]);
    }
}

void text_for_terminal(Text *out, const char *text, bool colour)
{
    static const char *const codes[] = {"\033[0m",  "\033[1m",  "\033[2m",  "\033[31m",
                                        "\033[32m", "\033[33m", "\033[36m", "\033[35m"};
    const char *end = text + strlen(text);
    text_reserve(out, (size_t)(end - text));
    for (const char *at = text; at < end;) {
        const char *start = at;
        int32_t character = utf8_next(&at, end);
        if (is_style(*start))
            text_add(out, colour ? codes[(unsigned char)*start - FIRST_STYLE] : "");
        else if (character != '\n' && utf8_is_control(character))
            text_add(out, utf8_is_space(character) ? " " : "\xEF\xBF\xBD");
        else
            text_add_n(out, start, (size_t)(at - start));
    }
}
