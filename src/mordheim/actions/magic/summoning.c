/*
 * magic.summon: a spell that is cast before the battle. All whom it could bring are fighters of the
 * scenario, and those whom its die does not call stay out of play.
 */
#include "mordheim/above.h"
#include "mordheim/actions/magic/magic.h"

static const Item *summons_of(const Warrior *warrior)
{
    for (int i = 0; i < warrior->item_count; i++)
        if (warrior->items[i]->kind == SPELL && warrior->items[i]->spell->summons)
            return warrior->items[i];
    return NULL;
}

static bool has_servants(const Muster *muster, int caster)
{
    for (int who = 0; who < muster->count; who++)
        if (muster->warriors[who].summoner == caster)
            return true;
    return false;
}

static bool list_servants(const Setup *setup, int caster, Node *scenario, Report *report)
{
    const Muster *muster = setup->own;
    Arena *arena = setup->arena;
    const Entrant *entrant = &setup->fighters[caster];
    const Node *type = summons_of(&muster->warriors[caster])->spell->summons;
    Node *entry = MH_LISTS.recruit(arena, NULL, type, report);
    if (!entry)
        return false;
    node_set(entry, "name",
             new_text(arena, arena_format(arena, "%s of %s", type->text, entrant->name)));
    node_set(entry, "count", new_number(arena, D3));
    node_set(entry, "summoned_by", new_text(arena, entrant->name));
    Node *side = node_find(scenario, "sides")->first;
    for (int before = 0; before < entrant->side; before++)
        side = side->next;
    node_add(node_find(side, "fighters"), NULL, node_placed(entry, entrant->node));
    return !arena->failed || out_of_memory(report);
}

bool mh_list_the_summoned(Setup *setup, Node *scenario, bool *has_grown, Report *report)
{
    const Muster *muster = setup->own;
    for (int who = 0; who < muster->count && muster->ground != NO_TABLE; who++) {
        if (!summons_of(&muster->warriors[who]) || has_servants(muster, who))
            continue;
        if (!scenario)
            note_not_modelled(setup, who,
                              arena_format(setup->arena, "%s (the battle has begun without them)",
                                           summons_of(&muster->warriors[who])->name));
        else if (!list_servants(setup, who, scenario, report))
            return false;
        *has_grown = scenario != NULL;
    }
    return true;
}

void mh_summon(Context *cx)
{
    const Muster *muster = mh_muster(cx);
    for (int caster = 0; caster < muster->count; caster++) {
        const Item *item = summons_of(mh_warrior(cx, caster));
        if (!item || mh_is_out(cx, caster) || mh_armour_bars(cx, caster, item) ||
            !has_servants(muster, caster))
            continue;
        int count = roll_face(cx, ROLL_SPELL, caster, D3);
        tell(cx, EVENT_SUMMONS, caster, NOBODY, .value = count, .item = item->name);
        for (int who = 0; who < muster->count && count > 0; who++) {
            if (mh_warrior(cx, who)->summoner != caster)
                continue;
            mh_bring_in(cx, caster, who, "appears");
            count--;
        }
    }
}
