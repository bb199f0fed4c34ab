/* Who is engaged with whom in the mind. Each of the two has the other in his list. */
#include "wfrp/ground/ground.h"

bool wfrp_are_engaged(const Context *cx, int who, int whom)
{
    return memchr(melee_of(cx, who)->foes, whom + 1, MOST_FOES) != NULL;
}

int wfrp_foe_count(const Context *cx, int who)
{
    int count = 0;
    while (count < MOST_FOES && melee_of(cx, who)->foes[count])
        count++;
    return count;
}

static bool could_fight(const Context *cx, int who, int whom)
{
    return foes_of(cx, who)[whom + 1] && in_play(fighter(cx, who)) && in_play(fighter(cx, whom)) &&
           place_of(cx, who) == place_of(cx, whom) && are_level(cx, who, whom);
}

static bool wfrp_can_engage(const Context *cx, int who, int whom)
{
    return could_fight(cx, who, whom) && wfrp_foe_count(cx, who) < MOST_FOES &&
           wfrp_foe_count(cx, whom) < MOST_FOES;
}

static void add_foe(Context *cx, int who, int whom)
{
    uint8_t *foes = melee_of(cx, who)->foes;
    int at = wfrp_foe_count(cx, who);
    for (; at > 0 && foes[at - 1] > whom + 1; at--)
        foes[at] = foes[at - 1];
    foes[at] = (uint8_t)(whom + 1);
}

static void drop_foe(Context *cx, int who, int whom)
{
    uint8_t *foes = melee_of(cx, who)->foes;
    int kept = 0;
    for (int i = 0; i < MOST_FOES; i++)
        if (foes[i] != whom + 1)
            foes[kept++] = foes[i];
    memset(foes + kept, 0, (size_t)(MOST_FOES - kept));
}

void wfrp_engage(Context *cx, int who, int whom)
{
    if (wfrp_are_engaged(cx, who, whom) || !wfrp_can_engage(cx, who, whom))
        return;
    add_foe(cx, who, whom);
    add_foe(cx, whom, who);
}

void wfrp_part(Context *cx, int who, int whom)
{
    drop_foe(cx, who, whom);
    drop_foe(cx, whom, who);
}

void wfrp_break_off(Context *cx, int who)
{
    while (melee_of(cx, who)->foes[0])
        wfrp_part(cx, who, melee_of(cx, who)->foes[0] - 1);
}

void wfrp_settle_melees(Context *cx)
{
    int count = cx->setup->fighter_count;
    Melee stated[MAX_FIGHTERS];
    memcpy(stated, melee_of(cx, 0), sizeof *stated * (size_t)count);
    memset(melee_of(cx, 0), 0, sizeof *stated * (size_t)count);
    for (int who = 0; who < count; who++) {
        for (int i = 0; i < MOST_FOES; i++) {
            int foe = stated[who].foes[i] - 1;
            if (foe != NOBODY && memchr(stated[foe].foes, who + 1, MOST_FOES))
                wfrp_engage(cx, who, foe);
        }
    }
}
