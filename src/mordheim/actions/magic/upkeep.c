/* What happens as a turn begins: spells run out or are tested for, and herbs and drugs work. */
#include "mordheim/actions/magic/magic.h"
#include "mordheim/rolls/dice_tests.h"

/* The spell whose effect this mark holds, while it is on him; or NULL. */
static const Item *spell_in(const Context *cx, const Mark *mark)
{
    const Item *item = mark->effect && *mark_in(cx, mark) ? mark->effect->own : NULL;
    return item && item->kind == SPELL ? item : NULL;
}

static void end_spell(const Context *cx, int who, const Mark *mark)
{
    end_effect(cx, who, mark);
    tell(cx, EVENT_SPELL_LASTS, who, NOBODY, .failed = true, .item = mark->effect->name);
}

void mh_end_spells_on(const Context *cx, int who, Until until)
{
    EACH_MARK (mark, cx, who)
        if (spell_in(cx, mark) && spell_in(cx, mark)->spell->until == until)
            end_spell(cx, who, mark);
}

static bool knows(const Context *cx, int who, const Item *item)
{
    const Warrior *warrior = mh_warrior(cx, who);
    for (int i = 0; i < warrior->spell_count; i++)
        if (warrior->spells[i]->definition == item->definition)
            return true;
    return false;
}

/* Nothing records who cast it: it is one of those who know it, and could have put it on him. */
static bool is_its_casters_turn(const Context *cx, int who, const Item *item)
{
    if (item->spell->affects <= AFFECTS_FRIEND || item->spell->effect_on_caster)
        return mh_warrior(cx, who)->side == mh_fight(cx)->side;
    bool is_still_to_come = false;
    for (int caster = 0; caster < mh_muster(cx)->count; caster++) {
        if (!knows(cx, caster, item) ||
            (mh_is_at_one_enemy(item) && !mh_are_enemies(cx, caster, who)))
            continue;
        if (mh_warrior(cx, caster)->side == mh_fight(cx)->side)
            return true;
        is_still_to_come |= !mh_is_out(cx, caster) || cx->setup->side_count == 2;
    }
    return !is_still_to_come;
}

static void end_those_due(const Context *cx, Until until)
{
    for (int who = 0; who < mh_muster(cx)->count; who++)
        EACH_MARK (mark, cx, who) {
            const Item *item = spell_in(cx, mark);
            if (item && item->spell->until == until && is_its_casters_turn(cx, who, item))
                end_spell(cx, who, mark);
        }
}

void mh_end_spells_at_shooting(const Context *cx)
{
    end_those_due(cx, UNTIL_NEXT_SHOOTING);
}

static void test_spell(Context *cx, int who, const Mark *mark, Until until)
{
    enum { STAYS_FROM = 3 };
    bool stays = until == UNTIL_IT_FADES ? roll_at_least(cx, ROLL_SPELL, who, D6, STAYS_FROM)
                                         : mh_leadership_test(cx, ROLL_SPELL, who, NOBODY) ==
                                               (until == UNTIL_LEADERSHIP_FAILS);
    if (stays)
        tell(cx, EVENT_SPELL_LASTS, who, NOBODY, .item = mark->effect->name);
    else
        end_spell(cx, who, mark);
}

/* A drug's D3 is rolled once, before anybody has done anything. */
static void roll_for_dose(Context *cx, int who)
{
    const Definition *const *doses = mh_muster(cx)->doses;
    for (int i = 0; i < D3; i++)
        if (effect_left(cx, who, doses[i]) > 0)
            return;
    int dose = roll_face(cx, ROLL_DOSE, who, D3);
    tell(cx, EVENT_DOSE, who, NOBODY, .value = dose);
    Context quiet = quietly(cx);
    put_effect(&quiet, who, doses[dose - 1]);
}

void mh_keep_up(Context *cx)
{
    for (int who = 0; who < mh_muster(cx)->count; who++) {
        if (!mh_is_standing(cx, who))
            mh_end_spells_on(cx, who, UNTIL_DOWN);
        if (!mh_is_out(cx, who) && mh_has(cx, who, IS_QUICKENED))
            roll_for_dose(cx, who);
    }
    end_those_due(cx, UNTIL_NEXT_TURN);
    if (!mh_on_table(cx))
        end_those_due(cx, UNTIL_NEXT_SHOOTING);
    EACH_OF (who, mh_active_side(cx)) {
        EACH_MARK (mark, cx, who)
            if (spell_in(cx, mark) && spell_in(cx, mark)->spell->until >= UNTIL_LEADERSHIP_FAILS)
                test_spell(cx, who, mark, spell_in(cx, mark)->spell->until);
        if (!mh_is_out(cx, who) && !mh_is_engaged(cx, who) && mh_has(cx, who, HEALS_HIMSELF))
            mh_restore_wounds(cx, who);
    }
}

void mh_note_fall(const Context *cx, int who)
{
    Context quiet = quietly(cx);
    EACH_OF (caster, mh_side_of(cx, who)) {
        const Warrior *warrior = mh_warrior(cx, caster);
        for (int i = 0; i < warrior->spell_count; i++)
            if (mh_spell_does(warrior->spells[i], DEED_RAISE) &&
                mh_is_subject_to(cx, who, warrior->spells[i]))
                put_effect(&quiet, caster, warrior->spells[i]->spell->memory);
    }
}
