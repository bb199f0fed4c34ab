/*
 * Facts of the table that a rule needs in mid-step. Geometry answers on a modelled table, and the
 * players on a physical one, so ask only where the answer can change what happens.
 */
#ifndef MORDHEIM_GROUND_FACTS_H
#define MORDHEIM_GROUND_FACTS_H

#include "mordheim/state/events.h"
#include "mordheim/state/state.h"

typedef enum Fact {
    FACT_LEADER_NEAR,   /* `other`, his leader, is within his range */
    FACT_FRIEND_NEAR,   /* an able friend is within 6" */
    FACT_ENEMY_NEAREST, /* the nearest model is a standing enemy */
    FACT_PASSES_TRAP,  /* his move comes within 2" of a trap of `other`'s; only asked of the players
                        */
    FACT_LEAVES_TABLE, /* his flight takes him off the table; only asked of the players */
    FACT_COLLIDES,     /* a push throws him against something; only asked of the players */
    FACTS
} Fact;

/* Standing, and not fleeing. */
static inline bool mh_is_able(const Context *cx, int who)
{
    return mh_is_standing(cx, who) && !(mh_on_table(cx) && mh_model(cx, who)->fleeing);
}

/* His Ld reaches even one who is all alone. */
bool mh_leads_from_afar(const Context *cx, int leader);

/* `other` is NOBODY where the fact names no one else. */
bool mh_fact(Context *cx, Fact fact, int who, int other);

/* The question as the players get it. */
void mh_add_fact_question(const Context *cx, const Question *question, Text *out);

typedef enum OptionalDeed {
    OPTION_DECLARE,
    OPTION_SWING,
    OPTION_INSTEAD,
    OPTION_HUG,
} OptionalDeed;

/* `other` is NOBODY where it concerns no one else. */
bool mh_opts_for(Context *cx, OptionalDeed option, int who, int other, bool by_orders);

#endif
