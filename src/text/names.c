#include "text/names.h"

#include <ctype.h>
#include <string.h>

#include "text/utf8.h"

enum { LONGEST_COMPARED = 64, LONGEST_UTF8 = 4 };

/* Latin, Greek and Cyrillic: the alphabets that rosters come in. */
static int32_t lower_case(int32_t c)
{
    if ((c >= 'A' && c <= 'Z') || (c >= 0xC0 && c <= 0xDE && c != 0xD7) ||
        (c >= 0x391 && c <= 0x3AB) || (c >= 0x410 && c <= 0x42F))
        return c + 0x20;
    if ((c >= 0x100 && c <= 0x137) || (c >= 0x14A && c <= 0x177))
        return c | 1;
    if ((c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17E))
        return c + (c & 1);
    return c == 0x2018 || c == 0x2019 ? '\'' : c;
}

static bool parts_words(int32_t character)
{
    return character == '_' || utf8_is_space(character) || utf8_is_dash(character);
}

/* Reads a name as it is compared, a character at a time. */
typedef struct Folding {
    const char *at;
    bool started;
    int letters_of_armo; /* how much of "armo" was just read, since "armor" reads as "armour" */
} Folding;

static int32_t next_raw(const char **at)
{
    if (**at == '\0')
        return 0;
    /* The NUL ends any unfinished character before the bound is reached. */
    return utf8_next(at, *at + LONGEST_UTF8);
}

static int32_t next_folded(Folding *name)
{
    bool parted = false;
    const char *before = name->at;
    int32_t c = next_raw(&name->at);
    while (parts_words(c) || utf8_is_invisible(c)) {
        parted = parted || parts_words(c);
        before = name->at;
        c = next_raw(&name->at);
    }
    c = lower_case(c);
    bool gap = parted && name->started && c != 0;
    if (gap || (name->letters_of_armo == 4 && c == 'r')) {
        name->at = before;
        c = gap ? ' ' : 'u';
    }
    bool goes_on = name->letters_of_armo < 4 && c == "armo"[name->letters_of_armo];
    name->letters_of_armo = goes_on ? name->letters_of_armo + 1 : c == 'a';
    name->started = true;
    return c;
}

/* -1 is not 1, though a hyphen is otherwise a space. */
static bool is_negative(const char *name)
{
    return utf8_is_dash(next_raw(&name)) && *name >= '0' && *name <= '9';
}

static bool compare(const char *name, const char *other, bool other_may_stop_short)
{
    Folding a = {name};
    Folding b = {other};
    for (;;) {
        int32_t in_name = next_folded(&a);
        int32_t in_other = next_folded(&b);
        if (in_other == 0)
            return (in_name == 0 || other_may_stop_short) &&
                   is_negative(name) == is_negative(other);
        if (in_name != in_other)
            return false;
    }
}

static bool is_ascii_letter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

bool same_name(const char *a, const char *b)
{
    /* Nearly every search ends here, on two names that begin differently or are the same bytes. */
    if (is_ascii_letter(*a) && is_ascii_letter(*b) && (*a | 0x20) != (*b | 0x20))
        return false;
    return strcmp(a, b) == 0 || compare(a, b, false);
}

bool name_begins(const char *name, const char *beginning)
{
    return compare(name, beginning, true);
}

const char *folded_name(Arena *arena, const char *name)
{
    Text folded = {.arena = arena};
    Folding folding = {name};
    text_add(&folded, is_negative(name) ? "-" : "");
    for (int32_t c = next_folded(&folding); c != 0; c = next_folded(&folding))
        utf8_add(&folded, c == UTF8_INVALID ? '?' : c);
    return text_string(&folded);
}

enum { SMALL_OE = 0x153 };

/* The next letter or digit, small and with no accent; or 0 at the end. */
static int32_t next_plain(const char **at, const char *end)
{
    /* U+00C0 to U+00DF, and their small letters 32 further on. */
    static const char UNACCENTED[] = "aaaaaaaceeeeiiiidnooooo-ouuuuyps";
    while (*at < end) {
        int32_t letter = utf8_next(at, end);
        if (letter >= 0xC0 && letter <= 0xFF)
            letter = (unsigned char)UNACCENTED[letter % 32];
        bool is_mark = (letter >= 0x80 && letter < 0xC0) || (letter >= 0x300 && letter < 0x370) ||
                       (letter >= 0x2000 && letter < 0x2300);
        if (letter >= 0x80 && !is_mark)
            return letter == SMALL_OE - 1 ? SMALL_OE : letter;
        if (letter > 0 && letter < 0x80 && isalnum(letter))
            return tolower(letter);
    }
    return 0;
}

bool same_letters(const char *a, const char *b)
{
    const char *end_of_a = a + strlen(a);
    const char *end_of_b = b + strlen(b);
    for (;;) {
        int32_t letter = next_plain(&a, end_of_a);
        if (letter != next_plain(&b, end_of_b))
            return false;
        if (letter == 0)
            return true;
    }
}

const char *plain_name(Arena *arena, const char *name)
{
    Text plain = {.arena = arena};
    const char *end = name + strlen(name);
    for (int32_t letter; (letter = next_plain(&name, end)) != 0;) {
        if (letter == SMALL_OE)
            text_add(&plain, "oe");
        else
            utf8_add(&plain, letter);
    }
    const char *letters = text_string(&plain);
    const char *armor = strstr(letters, "armor");
    if (!armor)
        return letters;
    return arena_format(arena, "%.*sarmour%s", (int)(armor - letters), letters,
                        armor + strlen("armor"));
}

static int fold_into(int32_t letters[LONGEST_COMPARED], const char *name)
{
    Folding folding = {name};
    int count = 0;
    for (int32_t c = next_folded(&folding); c && count < LONGEST_COMPARED;
         c = next_folded(&folding))
        letters[count++] = c;
    return count;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

int name_distance(const char *a, const char *b)
{
    int32_t x[LONGEST_COMPARED] = {0};
    int32_t y[LONGEST_COMPARED] = {0};
    int x_count = fold_into(x, a);
    int y_count = fold_into(y, b);
    int rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (int j = 0; j <= y_count; j++)
        rows[0][j] = j;
    for (int i = 1; i <= x_count; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        row[0] = i;
        for (int j = 1; j <= y_count; j++) {
            row[j] = least(above[j - 1] + (x[i - 1] != y[j - 1]), least(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && x[i - 1] == y[j - 2] && x[i - 2] == y[j - 1])
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[x_count % 3][y_count];
}

Names names_until_null(const char *const *strings)
{
    int count = 0;
    while (strings && strings[count])
        count++;
    return (Names){strings, sizeof *strings, count};
}

const char *names_at(Names names, int index)
{
    const char *name = NULL;
    memcpy(&name, (const char *)names.first + names.stride * (size_t)index, sizeof name);
    return name;
}

int names_find(Names names, const char *name)
{
    for (int i = 0; i < names.count; i++)
        if (names_at(names, i) && same_name(names_at(names, i), name))
            return i;
    return -1;
}

int names_nearest(Names names, const char *name)
{
    int nearest = -1;
    int best = 0;
    for (int i = 0; i < names.count; i++) {
        const char *candidate = names_at(names, i);
        if (!candidate)
            continue;
        /* A name cut short, or run on, is as near as one slip. */
        int distance = name_distance(candidate, name);
        bool telling = strlen(name) >= 3 && strlen(candidate) >= 3;
        if (distance > 1 && telling &&
            (name_begins(candidate, name) || name_begins(name, candidate)))
            distance = 2;
        /* Of two as near, the one that has more of the name. */
        bool is_longer = nearest >= 0 && name_begins(name, names_at(names, nearest)) &&
                         strlen(candidate) > strlen(names_at(names, nearest));
        if (nearest < 0 || distance < best || (distance == best && is_longer)) {
            nearest = i;
            best = distance;
        }
    }
    return nearest;
}

const char *names_listed(Arena *arena, Names names)
{
    int count = 0;
    for (int i = 0; i < names.count; i++)
        count += names_at(names, i) != NULL;
    Text listed = {.arena = arena};
    for (int i = 0, shown = 0; i < names.count; i++) {
        if (!names_at(names, i))
            continue;
        text_separate(&listed, shown++, count, " or ");
        text_add(&listed, names_at(names, i));
    }
    return text_string(&listed);
}
