/* Who fights whom. Each side is the enemy of all the others, unless they share a team. */
#ifndef ENGINE_SIDES_H
#define ENGINE_SIDES_H

#include <limits.h>

#include "engine/context.h"
#include "text/node.h"
#include "text/text.h"

enum { MAX_SIDES = 8 };

/* Bit i stands for side i. */
typedef uint8_t SideSet;

_Static_assert(MAX_SIDES <= sizeof(SideSet) * CHAR_BIT, "a set holds every side");
_Static_assert(MAX_FIGHTERS <= UINT8_MAX, "a byte holds a fighter's index plus one");

typedef struct Side {
    const char *name;
    const char *team; /* NULL where it fights alone */
    bool charges;
    bool by_orders;   /* `control: orders`, or `adviser` */
    bool looks_ahead; /* `control: adviser` */
    SideSet allies;   /* itself among them */
    int first;        /* its fighters stand together, in listed order */
    int count;
    uint8_t enemies[MAX_FIGHTERS]; /* the fighters of every other team, in listed order */
    int enemy_count;
    const Node *node;
    Node *absent; /* the entries of those who miss this battle */
} Side;

static inline SideSet side_set_of(int side)
{
    return (SideSet)(1U << side);
}

static inline bool side_is_in(SideSet sides, int side)
{
    return (sides >> side & 1U) != 0;
}

/* Of a set that is not empty. */
static inline int first_side_in(SideSet sides)
{
    return __builtin_ctz(sides);
}

/* How a side's fighters are shown on a map or a table that is drawn in characters. */
static inline const char *side_style(int side)
{
    static const char *const styles[MAX_SIDES] = {
        STYLE_CYAN,   STYLE_RED,  STYLE_GREEN,           STYLE_MAGENTA,
        STYLE_YELLOW, STYLE_BOLD, STYLE_BOLD STYLE_CYAN, STYLE_BOLD STYLE_RED};
    return styles[side];
}

/* In a picture. These are the page's by day, so that a post looks like the GM's screen. */
static inline const char *side_colour(int side)
{
    static const char *const colours[MAX_SIDES] = {"#96281b", "#24557a", "#2c6a1f", "#6a35a0",
                                                   "#866000", "#00726f", "#b3247a", "#34322f"};
    return colours[side];
}

/* `who` is declared here, so it cannot stand in brackets. The bounds are read once, since any write
 * to the state's bytes would have them read again. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_OF(who, side) \
    for (int who = (side)->first, who##_end = (who) + (side)->count; (who) < who##_end; (who)++)

#define EACH_ENEMY(who, side)                                          \
    for (const Side *who##_of = (side); who##_of; who##_of = NULL)     \
        for (int who##_at = 0, who##_end = who##_of->enemy_count, who; \
             who##_at < who##_end && (who = who##_of->enemies[who##_at], true); who##_at++)
// NOLINTEND(bugprone-macro-parentheses)

#endif
