/* Where the first parts of a turn can lead, however their dice fall. */
#ifndef ODDS_ADVICE_OUTLOOK_H
#define ODDS_ADVICE_OUTLOOK_H

#include "odds/advice/turns.h"
#include "odds/state_table.h"

/* A place at which he is asked for the next part. */
typedef struct Pause Pause;
struct Pause {
    Question question;
    Context seen;
    double chance;
    Pause *next;
};

typedef struct Outlook {
    Pause *pauses;
    const Pause *likeliest; /* NULL where the turn is always over */
    bool is_sure;           /* he is always the next player to be asked */
    bool is_plain;          /* no die was rolled, and so: */
    Fingerprint result;
} Outlook;

/* False when memory runs out. */
bool outlook_of(Arena *arena, const Opening *opening, const Turn *turn, Outlook *outlook);

/* Whether a referee would put the question to a player, rather than answer it himself. */
bool is_put_to_player(const Context *cx, const Question *question);

#endif
