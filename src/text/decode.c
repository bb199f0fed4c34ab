/* Any encoding and line ends as UTF-8 with line feeds, plain spaces and nothing invisible. */
#include <ctype.h>
#include <string.h>

#include "text/accents.h"
#include "text/mend.h"
#include "text/names.h"
#include "text/seam.h"
#include "text/syntax.h"
#include "text/utf8.h"

static bool starts(Source source, const char *mark, size_t length)
{
    return source.size >= length && memcmp(source.bytes, mark, length) == 0;
}

/* NULL where it is neither. Without a byte-order mark, UTF-16 shows by a zero in its first letter.
 */
static const char *wide_form(Source source)
{
    if (starts(source, "\xFF\xFE\0\0", 4))
        return "UTF-32LE";
    if (starts(source, "\0\0\xFE\xFF", 4))
        return "UTF-32BE";
    const char *bytes = source.size >= 4 ? source.bytes : "text";
    if (starts(source, "\xFF\xFE", 2) || (bytes[0] && !bytes[1] && !bytes[3]))
        return "UTF-16LE";
    return starts(source, "\xFE\xFF", 2) || (!bytes[0] && bytes[1] && !bytes[2]) ? "UTF-16BE"
                                                                                 : NULL;
}

/* Code page text can look like UTF-8 by chance, but not more often than it fails to. */
static bool is_code_page(Source source)
{
    size_t valid = 0, invalid = 0;
    const char *end = source.bytes + source.size;
    for (const char *at = source.bytes; at < end;) {
        int32_t character = (unsigned char)*at < 0x80 ? *at++ : utf8_next(&at, end);
        invalid += character == UTF8_INVALID;
        valid += character >= 0x80;
    }
    return invalid > 0 && invalid >= valid && !starts(source, "\xEF\xBB\xBF", 3);
}

/* What a character is to Fray: itself, a space, a line feed, or 0 for nothing. */
static int32_t plain_form(int32_t c)
{
    if (c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000)
        return ' ';
    if (c == '\r' || c == '\f' || c == '\v' || c == 0x85 || c == 0x2028 || c == 0x2029)
        return '\n';
    if (c >= 0xFF01 && c <= 0xFF5E) /* the full-width forms of ASCII */
        return c - 0xFF01 + '!';
    bool invisible = c == 0xFEFF || c == 0xAD || c == 0x200B || c == 0x200E || c == 0x200F ||
                     c == 0x2060 || (c >= 0x202A && c <= 0x202E) || c == 0x1A;
    return invisible ? 0 : c;
}

/* Joins an accent to the letter before it, and parts the ligatures that PDFs are set in. */
static void add_character(Text *out, int32_t character)
{
    static const char *const LIGATURES[] = {"ff", "fi", "fl", "ffi", "ffl"};
    bool is_accent = character >= 0x300 && character <= 0x36F && out->length > 0;
    int32_t joined =
        is_accent ? accented_letter((unsigned char)out->bytes[out->length - 1], character) : 0;
    if (joined != 0)
        out->length--;
    if (character >= 0xFB00 && character <= 0xFB04)
        text_add(out, LIGATURES[character - 0xFB00]);
    else if (character != 0)
        utf8_add(out, joined != 0 ? joined : character);
}

static const char *transcribe(Arena *arena, Source source, Report *report)
{
    Text out = {.arena = arena};
    int line = 1;
    bool after_return = false;
    const char *file = source.name, *at = source.bytes, *end = at + source.size;
    while (at < end) {
        const char *run = at;
        while (at < end && *at >= ' ' && *at <= '~')
            at++;
        if (at > run) {
            text_add_n(&out, run, (size_t)(at - run));
            after_return = false;
            continue;
        }
        int32_t character = utf8_next(&at, end);
        if (character <= 0) {
            bad_line(report, file, line, "%s: save the file as UTF-8 text",
                     character == 0
                         ? "this is not a text file"
                         : "a character here is broken, or in another encoding than the rest");
            return NULL;
        }
        int32_t plain = after_return && character == '\n' ? 0 : plain_form(character);
        after_return = character == '\r';
        line += plain == '\n';
        add_character(&out, plain);
    }
    return arena->failed && !out_of_memory(report) ? NULL
                                                   : without_wrapping(arena, text_string(&out));
}

static bool is_text(Source source, Report *report)
{
    if (source.size > MAX_INPUT_BYTES)
        return too_large(report, source.name, 0);
    if (starts(source, "PK\3\4", 4) || starts(source, "\xD0\xCF\x11\xE0", 4))
        return bad_line(report, source.name, 0,
                        "this is a workbook, a Word file or an archive: save a sheet as CSV, a "
                        "document as text, or a New Recruit list as JSON");
    if (starts(source, "%PDF-", 5) || starts(source, "{\\rtf", 5))
        return bad_line(report, source.name, 0,
                        "this is a PDF or RTF file: copy its text into a plain text file");
    return true;
}

/* On a short file a detector may name an old Mac or DOS page, which nobody saves in any more. */
static const char *guessed_encoding(Arena *arena, Source source, Report *report)
{
    char guess[SEAM_NAME_SIZE] = "";
    seam_guess(source.bytes, source.size, guess);
    for (char *at = guess; *at != '\0'; at++)
        *at = (char)tolower((unsigned char)*at);
    bool is_usual = name_begins(guess, "windows") || same_name(guess, "iso-8859-2");
    const char *encoding = is_usual ? arena_copy(arena, guess) : "windows-1252";
    warn_line(report, source.name, 0,
              "this file is not Unicode, and is read as %s: if its accents come out wrong, save it "
              "as UTF-8 or give --encoding",
              encoding);
    return encoding;
}

const char *decode_source(Arena *arena, Source source, Report *report)
{
    if (source.size == 0)
        return "";
    if (!is_text(source, report))
        return NULL;
    const char *encoding = wide_form(source);
    if (encoding == NULL && is_code_page(source))
        encoding =
            source.encoding != NULL ? source.encoding : guessed_encoding(arena, source, report);
    if (encoding == NULL)
        return transcribe(arena, source, report);
    char *utf8 = arena_alloc(arena, source.size, 3);
    int length = utf8 != NULL ? seam_decode(encoding, source.bytes, source.size, utf8) : -1;
    if (length >= 0)
        return transcribe(arena, (Source){source.name, utf8, (size_t)length}, report);
    (void)(utf8 == NULL
               ? out_of_memory(report)
               : bad_line(report, source.name, 0,
                          "this cannot be read as %.40s: save the file as UTF-8 text", encoding));
    return NULL;
}
