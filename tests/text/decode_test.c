/* Encodings and line ends. */
#include "support/run.h"
#include "text/document.h"

#define BYTES(literal) ((Source){"f", literal, sizeof(literal) - 1})

static void expect_text(Source source, const char *text)
{
    Report report = {.arena = test_arena()};
    const char *decoded = decode_source(test_arena(), source, &report);
    cr_assert_not_null(decoded, "%s: %s", text, report.message);
    cr_expect_str_eq(decoded, text);
}

static void expect_refused(Source source, int line, const char *cause)
{
    Report report = {.arena = test_arena()};
    cr_assert_null(decode_source(test_arena(), source, &report), "%s", cause);
    cr_expect_eq(report.line, line);
    expect_contains(report.message, cause);
}

Test(decode, unicode_in_any_form)
{
    expect_text(BYTES("\xEF\xBB\xBFŻyw"), "Żyw");
    expect_text(BYTES("\xFF\xFE\x7B\x01y\0\x3D\xD8\0\xDE"), "Ży😀");
    expect_text(BYTES("\xFE\xFF\x01\x7B\0y"), "Ży");
    expect_text(BYTES("W\0S\0\r\0\n\0"), "WS\n");
    expect_text(BYTES("\0W\0S"), "WS");
    expect_text(BYTES("\xFF\xFE\0\0W\0\0\0"), "W");
}

Test(decode, the_code_page_is_told_from_the_letters)
{
    expect_text(BYTES("Stra\xBFnik"), "Strażnik");
    expect_text(BYTES("\xA3owca \x9Cmierci"), "Łowca śmierci");
    expect_text(BYTES("W\xEA"
                      "drowiec"),
                "Wędrowiec");
    expect_text(BYTES("Ko\xF1"), "Koń");
    expect_text((Source){"f", "\xAF\xF3\xB3w", 4, "windows-1250"}, "Żółw");
    expect_text(BYTES("S\x9Cur"), "Sœur");
    expect_text(BYTES("T\xEAte de b\xEAte"), "Tête de bête");
    expect_text(BYTES("Abilit\xE0 \x96 J\xFCrgen"), "Abilità – Jürgen");
    expect_text(BYTES("Se\xF1or, \xA3"
                      "5"),
                "Señor, £5");
}

Test(decode, line_ends_spaces_and_accents_have_one_form)
{
    expect_text(BYTES("a\r\nb\rc\n\rd\fe"), "a\nb\nc\n\nd\ne");
    expect_text(BYTES("33\u202F% a\u00A0b\u200B\u00AD"), "33 % a b");
    expect_text(BYTES("E\u0301pe\u0301e Z\u0307yw \uFB02"
                      "ail \uFF14"),
                "Épée Żyw flail 4");
}

Test(decode, what_is_not_text_is_named)
{
    expect_refused(BYTES("Épée\nÉp\xE9"
                         "e"),
                   2, "another encoding");
    expect_refused(BYTES("\xFF\xFE"
                         "a\0\0\xD8"),
                   0, "cannot be read as UTF-16");
    expect_refused(BYTES("a few\nwords\0"), 2, "not a text file");
    expect_refused(BYTES("PK\3\4"), 0, "save a sheet as CSV");
    expect_refused(BYTES("%PDF-1.4"), 0, "copy its text");
}
