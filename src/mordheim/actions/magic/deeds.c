/* What a spell does that is neither a hit nor a row. */
#include "engine/story.h"
#include "mordheim/above.h"
#include "mordheim/actions/magic/magic.h"

enum { MOST_WOUNDS = 99, SLIPS_AWAY = 4 * ONE_INCH };

static Hit hit_of(const Context *cx, const Choice *choice, int target)
{
    return mh_in_earnest(mh_hit_of_spell(cx, mh_spell_of(cx, choice), choice->actor, target));
}

static void gain_wound(const Context *cx, int who)
{
    Fighter *fighter = mh_fighter(cx, who);
    if (mh_is_out(cx, who))
        return;
    fighter->wounds = (uint8_t)mh_min(fighter->wounds + 1, MOST_WOUNDS);
    tell(cx, EVENT_SPELL_DOES, who, NOBODY,
         .detail = arena_format(cx->story->arena, "gains a Wound, and has %d", fighter->wounds));
}

static void wound(Context *cx, const Choice *choice, int target)
{
    Hit hit = hit_of(cx, choice, target);
    mh_inflict_wounds(cx, &hit, (Harm){.wounds = 1});
    mh_finish_hits(cx, target);
}

static void drain(Context *cx, const Choice *choice, int target)
{
    wound(cx, choice, target);
    gain_wound(cx, choice->actor);
}

static void injure(Context *cx, const Choice *choice, int target)
{
    Hit hit = hit_of(cx, choice, target);
    mh_injure(cx, &hit, mh_roll_injury(cx, &hit, 0));
    mh_finish_hits(cx, target);
}

static void stun(Context *cx, const Choice *choice, int target)
{
    (void)choice;
    mh_fighter(cx, target)->injury = STUNNED;
    mh_finish_hits(cx, target);
}

static void heal(Context *cx, const Choice *choice, int target)
{
    (void)choice;
    mh_restore_wounds(cx, target);
}

static void flee(Context *cx, const Choice *choice, int target)
{
    if (!mh_on_table(cx) || !mh_is_standing(cx, target))
        return;
    mh_flee_from(cx, target, choice->actor);
    /* He has left his chargers behind, and is not one who was charged while he fled. */
    if (!mh_is_engaged(cx, target))
        mh_fighter(cx, target)->onset = ONSET_NONE;
}

static void push(Context *cx, const Choice *choice, int target)
{
    if (mh_on_table(cx))
        mh_push(cx, choice->actor, target);
}

/* It is no Leadership test, so no leader helps. */
static void lure(Context *cx, const Choice *choice, int target)
{
    int who = choice->actor;
    int his = roll_face(cx, ROLL_SPELL, who, D6) + mh_stat(cx, who, STAT_LD);
    remark(cx, "with his Ld %d, against the caster's D6 + Ld of %d", mh_stat(cx, target, STAT_LD),
           his);
    bool resists = roll_at_least(cx, ROLL_RESIST, target, D6, his - mh_stat(cx, target, STAT_LD));
    tell(cx, EVENT_RESISTS, target, who, .failed = !resists, .item = mh_spell_of(cx, choice)->name);
    if (resists)
        return;
    put_effect(cx, target, mh_spell_of(cx, choice)->definition);
    if (!mh_on_table(cx))
        return;
    EACH_CONTACT (foe, cx, target) {
        if (!mh_are_enemies(cx, who, foe)) {
            mh_step_away(cx, target, foe, ONE_INCH);
            return;
        }
    }
}

static int read_boon(int face, const void *about)
{
    (void)about;
    return face == 1 || face == D6 ? face : 2;
}

static void boon(Context *cx, const Choice *choice, int target)
{
    const Item *item = mh_spell_of(cx, choice);
    int stat = choice->amount ? STAT_M + choice->amount - 1 : STAT_T;
    int result = roll_for(cx, (Roll){ROLL_SPELL, choice->actor, D6, .read = read_boon});
    tell(cx, EVENT_SPELL_DOES, target, choice->actor,
         .detail = result == 1 ? "meets the wrath of the gods" : "finds favour with the gods");
    if (result == 1) {
        mh_doom(cx, target, NOBODY);
        mh_spare(cx, target);
        mh_finish_hits(cx, target);
        return;
    }
    if (result == D6 || stat != STAT_W)
        put_effect(cx, target, result == D6 ? item->definition : item->spell->boons[stat - STAT_M]);
    if (result == D6 || stat == STAT_W)
        gain_wound(cx, target);
}

static void raise_up(Context *cx, const Choice *choice, int target)
{
    const Definition *memory = mh_spell_of(cx, choice)->spell->memory;
    EACH_MARK (mark, cx, choice->actor)
        if (mark->effect == memory)
            end_effect(cx, choice->actor, mark);
    mh_bring_in(cx, choice->actor, target, "rises again");
}

static void march(Context *cx, const Choice *choice, int target)
{
    (void)target;
    if (mh_on_table(cx))
        mh_move_by_magic(cx, choice);
}

void mh_do_deeds_to(Context *cx, const Choice *choice, int target)
{
    static void (*const DO[DEED_ROUSE])(Context *, const Choice *, int) = {
        [DEED_WOUND] = wound, [DEED_DRAIN] = drain,    [DEED_INJURE] = injure, [DEED_STUN] = stun,
        [DEED_HEAL] = heal,   [DEED_FLEE] = flee,      [DEED_PUSH] = push,     [DEED_LURE] = lure,
        [DEED_BOON] = boon,   [DEED_RAISE] = raise_up, [DEED_MARCH] = march};
    for (int deed = 0; deed < COUNT_OF(DO); deed++)
        if (mh_spell_does(mh_spell_of(cx, choice), (Deed)deed) &&
            (deed == DEED_RAISE || !mh_is_out(cx, target)))
            DO[deed](cx, choice, target);
}

/* They fight on as normal, so they do not count as having stood up. */
static void rouse(const Context *cx, const Choice *choice)
{
    Victims friends;
    mh_find_friends_in_reach(cx, choice, &friends);
    for (int i = 0; i < friends.count; i++) {
        int who = friends.who[i];
        if (mh_is_standing(cx, who))
            continue;
        mh_end_spells_on(cx, who, UNTIL_DOWN);
        mh_fighter(cx, who)->status = STANDING;
        tell(cx, EVENT_SPELL_DOES, who, choice->actor, .detail = "is back on his feet");
    }
}

/* It never puts him out of action. */
static void recoil(Context *cx, int who)
{
    Hit hit = mh_hit_from_nowhere(who, 1, true);
    mh_fighter(cx, who)->injury = (uint8_t)mh_min((int)mh_roll_injury(cx, &hit, 0), STUNNED);
    mh_finish_hits(cx, who);
}

void mh_do_casters_deeds(Context *cx, const Choice *choice)
{
    const Item *item = mh_spell_of(cx, choice);
    int who = choice->actor;
    if (!mh_is_standing(cx, who))
        return;
    if (mh_spell_does(item, DEED_ROUSE))
        rouse(cx, choice);
    if (mh_moves_caster(item) && mh_on_table(cx))
        mh_move_by_magic(cx, choice);
    if (mh_spell_does(item, DEED_SLIP_AWAY) && mh_on_table(cx) && mh_is_engaged(cx, who))
        mh_step_away(cx, who, mh_model(cx, who)->touching[0] - 1, SLIPS_AWAY);
    if (mh_spell_does(item, DEED_RECOIL) && !mh_is_out(cx, who))
        recoil(cx, who);
}
