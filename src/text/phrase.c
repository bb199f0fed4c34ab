#include "text/phrase.h"

#include <string.h>

#include "text/read.h"

/* No name or keyword runs to more words, and the bound keeps a long command from being slow. */
enum { MOST_WORDS_IN_A_NAME = 24 };

static size_t quote_length(const char *at)
{
    if (*at == '"')
        return 1;
    /* Phones and forums curl the quotes. */
    return strncmp(at, "“", strlen("“")) == 0 || strncmp(at, "”", strlen("”")) == 0 ? strlen("“")
                                                                                    : 0;
}

/* Within quotes, a backslash protects a quote or a backslash. */
static const char *scan_quoted(Arena *arena, const char *at, Word *word)
{
    Text text = {.arena = arena};
    for (at += quote_length(at); *at && !quote_length(at); at++) {
        if (*at == '\\' && (quote_length(at + 1) || at[1] == '\\'))
            at++;
        text_add_char(&text, *at);
    }
    *word = (Word){text_string(&text), true};
    return at + quote_length(at);
}

static const char *scan_word(Arena *arena, const char *at, Word *word)
{
    if (quote_length(at))
        return scan_quoted(arena, at, word);
    size_t length = *at == ',' ? 1 : strcspn(at, " ,");
    *word = (Word){arena_copy_n(arena, at, length), false};
    return at + length;
}

Phrase phrase_new(Arena *arena, const char *text, const Node *place)
{
    const char *at = text_trimmed(arena, text, strlen(text));
    Phrase phrase = {.arena = arena, .words = ARENA_NEW(arena, Word, strlen(at)), .place = place};
    while (phrase.words && *at) {
        at = scan_word(arena, at, &phrase.words[phrase.count++]);
        at += *at == ' ';
    }
    return phrase;
}

bool phrase_done(const Phrase *phrase)
{
    return phrase->at >= phrase->count;
}

const char *phrase_peek(const Phrase *phrase)
{
    return phrase_done(phrase) ? "" : phrase->words[phrase->at].text;
}

const char *phrase_next(Phrase *phrase)
{
    return phrase_done(phrase) ? "" : phrase->words[phrase->at++].text;
}

static bool is_comma(const Word *word)
{
    return !word->quoted && strcmp(word->text, ",") == 0;
}

static const char *words_joined(const Phrase *phrase, int count)
{
    Text joined = {.arena = phrase->arena};
    for (int i = 0; i < count; i++) {
        const Word *word = &phrase->words[phrase->at + i];
        text_add(&joined, i > 0 && !is_comma(word) ? " " : "");
        text_add(&joined, word->text);
    }
    return text_string(&joined);
}

const char *phrase_rest(Phrase *phrase)
{
    const char *rest = words_joined(phrase, phrase->count - phrase->at);
    phrase->at = phrase->count;
    return rest;
}

/* How many of the next words spell this name in full, or 0. */
static int words_spelling(const Phrase *phrase, const char *name)
{
    for (int count = 1; count <= MOST_WORDS_IN_A_NAME && phrase->at + count <= phrase->count;
         count++) {
        const char *typed = count == 1 ? phrase_peek(phrase) : words_joined(phrase, count);
        if (phrase->words[phrase->at + count - 1].quoted && count > 1)
            break;
        if (same_name(name, typed))
            return count;
        if (!name_begins(name, typed))
            break;
    }
    return 0;
}

bool take_words(Phrase *phrase, const char *words)
{
    if (phrase_done(phrase) || phrase->words[phrase->at].quoted)
        return false;
    int count = words_spelling(phrase, words);
    phrase->at += count;
    return count > 0;
}

int take_one_of(Phrase *phrase, Names names)
{
    int longest = 0;
    int found = -1;
    for (int i = 0; i < names.count; i++) {
        int count = names_at(names, i) ? words_spelling(phrase, names_at(names, i)) : 0;
        if (count > longest) {
            longest = count;
            found = i;
        }
    }
    phrase->at += longest;
    return found;
}

bool take_int(Phrase *phrase, int *value)
{
    bool taken = parse_int(phrase_peek(phrase), value);
    phrase->at += taken;
    return taken;
}

bool take_hundredths(Phrase *phrase, int *value)
{
    bool taken = parse_hundredths(phrase_peek(phrase), value);
    phrase->at += taken;
    return taken;
}

static bool begins_any(Names names, const char *typed)
{
    if (same_name(typed, ""))
        return false;
    for (int i = 0; i < names.count; i++)
        if (names_at(names, i) && name_begins(names_at(names, i), typed))
            return true;
    return false;
}

/* The most words, up to a comma or a quote, that still begin some name. */
static int words_of_name(const Phrase *phrase, Names names)
{
    int count = 0;
    while (count < MOST_WORDS_IN_A_NAME && phrase->at + count < phrase->count) {
        const Word *word = &phrase->words[phrase->at + count];
        if (is_comma(word) || (word->quoted && count > 0) ||
            !begins_any(names, words_joined(phrase, count + 1)))
            break;
        count++;
        if (word->quoted)
            break;
    }
    return count;
}

bool starts_with_name(const Phrase *phrase, Names names)
{
    return words_of_name(phrase, names) > 0;
}

static bool only_name_begun(const Phrase *phrase, const char *typed, Names names, int *index,
                            Report *report)
{
    const char **begun = ARENA_NEW(phrase->arena, const char *, names.count);
    if (!begun)
        return out_of_memory(report);
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        if (names_at(names, i) && name_begins(names_at(names, i), typed)) {
            begun[count++] = names_at(names, i);
            *index = i;
        }
    }
    return count == 1 ||
           bad_input(report, phrase->place, "\"%s\" could be %s: type more of the name", typed,
                     names_listed(phrase->arena, (Names){begun, sizeof *begun, count}));
}

/* "Orc 7" where there are six is a slip in the name, not an Orc and then a 7. */
static bool is_miscounted(const Phrase *phrase, int count, Names names)
{
    int number = 0;
    return phrase->at + count < phrase->count &&
           parse_int(phrase->words[phrase->at + count].text, &number) &&
           names_find(names, arena_format(phrase->arena, "%s 1", words_joined(phrase, count))) >= 0;
}

/* How many of the next words begin what follows the first word of this name, at any word. */
static int words_within(const Phrase *phrase, const char *name)
{
    enum { SHORTEST = 3 };
    int most = 0;
    for (const char *at = name; at && (at = strpbrk(at, " -(")) != NULL;) {
        const char *rest = ++at;
        int count = words_of_name(phrase, (Names){&rest, sizeof rest, 1});
        if (count > most && strlen(words_joined(phrase, count)) >= SHORTEST)
            most = count;
    }
    return most;
}

/* "Ironfist" is Gotrik Ironfist, where no name begins so. */
static bool take_later_word(Phrase *phrase, const char *what, Names names, int *index,
                            Report *report)
{
    const char **found = ARENA_NEW(phrase->arena, const char *, names.count + 1);
    int count = 0;
    int most = 0;
    for (int i = 0; found && i < names.count; i++) {
        int words = words_within(phrase, names_at(names, i));
        if (words == 0 || words < most)
            continue;
        count = words > most ? 0 : count;
        most = words;
        found[count++] = names_at(names, i);
        *index = i;
    }
    if (count == 0)
        return unknown_name(report, phrase->place, what, phrase_peek(phrase), names);
    if (count > 1)
        return bad_input(report, phrase->place, "\"%s\" could be %s: type more of the name",
                         words_joined(phrase, most),
                         names_listed(phrase->arena, (Names){found, sizeof *found, count}));
    phrase->at += most;
    return true;
}

bool take_name(Phrase *phrase, const char *what, Names names, int *index, Report *report)
{
    if (phrase_done(phrase))
        return bad_input(report, phrase->place, "the %s's name is missing", what);
    int count = words_of_name(phrase, names);
    const char *typed = words_joined(phrase, count);
    int found = count > 0 ? names_find(names, typed) : -1;
    if (count == 0)
        return take_later_word(phrase, what, names, index, report);
    if (found < 0 && is_miscounted(phrase, count, names))
        return unknown_name(report, phrase->place, what, words_joined(phrase, count + 1), names);
    if (found < 0 && !only_name_begun(phrase, typed, names, &found, report))
        return false;
    *index = found;
    phrase->at += count;
    return true;
}

bool phrase_ends(Phrase *phrase, Report *report)
{
    return phrase_done(phrase) ||
           bad_input(report, phrase->place, "\"%.80s\" is not understood here",
                     phrase_rest(phrase));
}

void text_add_quoted(Text *out, const char *text)
{
    text_add_char(out, '"');
    for (const char *at = text; *at; at++) {
        text_add(out, quote_length(at) || *at == '\\' ? "\\" : "");
        text_add_char(out, *at);
    }
    text_add_char(out, '"');
}

void text_add_name(Text *out, const char *name)
{
    int words = 1;
    /* These words would end a plan's branch or start its proviso. */
    bool plain = !out->quotes_names && !strchr("-_", *name) && !strstr(name, " else") &&
                 !strstr(name, " if ");
    for (const char *at = name; *at; at++) {
        words += *at == ' ';
        plain = plain && !quote_length(at) && !strchr(";,:=", *at);
    }
    if (plain && words <= MOST_WORDS_IN_A_NAME)
        text_add(out, name);
    else
        text_add_quoted(out, name);
}
