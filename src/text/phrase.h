/*
 * A typed command, read from left to right. Spaces part the words, a comma is a word of its own,
 * and double quotes make one word of anything. A `take` that fails moves nothing.
 */
#ifndef TEXT_PHRASE_H
#define TEXT_PHRASE_H

#include "text/names.h"
#include "text/report.h"

typedef struct Word {
    const char *text;
    bool quoted;
} Word;

typedef struct Phrase {
    Arena *arena;
    Word *words;
    int count;
    int at;
    const Node *place; /* for errors, where the phrase came from a file */
} Phrase;

Phrase phrase_new(Arena *arena, const char *text, const Node *place);

bool phrase_done(const Phrase *phrase);
const char *phrase_peek(const Phrase *phrase); /* "" at the end */
const char *phrase_next(Phrase *phrase);
const char *phrase_rest(Phrase *phrase); /* takes all that is left */

/* Takes these very words, compared as names: "all out attack" takes `All-Out attack`. */
bool take_words(Phrase *phrase, const char *words);

/* Takes the longest of `names` that stands here in full, and gives its index or -1. */
int take_one_of(Phrase *phrase, Names names);

bool take_int(Phrase *phrase, int *value);
bool take_hundredths(Phrase *phrase, int *value);

/* True where take_name() would find one name or several. */
bool starts_with_name(const Phrase *phrase, Names names);

/*
 * Takes a name, or an unambiguous beginning of one, in as many words as fit; an exact name beats a
 * beginning, and a beginning beats a later word of a name. `what` is such as "fighter".
 */
bool take_name(Phrase *phrase, const char *what, Names names, int *index, Report *report);

/* Fails, naming what is left over, unless the phrase is done. */
bool phrase_ends(Phrase *phrase, Report *report);

/* Writes a name so that take_name() reads it back, in quotes where it needs them. */
void text_add_name(Text *out, const char *name);
void text_add_quoted(Text *out, const char *text);

#endif
