/*
 * Asking the rows once where their answers cannot change, so that the common attack never walks a
 * list. A weapon is folded only if all that its attacks would ask is known; a fight that is told
 * asks anyway, for the reasons. The answers are for fighters who are under no effect.
 */
#include "wfrp/actions/actions.h"
#include "wfrp/load/load.h"
#include "wfrp/orders/orders.h"

#define KINDS_OF_ATTACK                                                            \
    (CIRCUMSTANCE(IN_MELEE) | CIRCUMSTANCE(IN_SHOOTING) | CIRCUMSTANCE(BY_SPELL) | \
     CIRCUMSTANCE(USED_AS_SPEAR))

/* What an attack asks of one of its two fighters, and whether a Folded has room for the answer. */
typedef struct Asked {
    int subject;
    bool of_defender;
    bool is_kept;
    uint64_t kept_by; /* a circumstance for which there are two answers */
} Asked;

static const Asked ASKED[] = {
    {TO_HIT, false, true, CIRCUMSTANCE(AFTER_AIMING)},
    {TO_DAMAGE, false, true},
    {TO_CRITICAL, false, true},
    {STAT_PIERCING, false, true},
    {HAS_IMPACT, false, true, CIRCUMSTANCE(WHEN_TIRED)},
    {IS_UNRELIABLE, false, true},
    {EITHER_HAND, false, true},
    {STAT_WS + WS},
    {STAT_WS + BS},
    {STAT_WS + S},
    {STAT_WS + SB},
    {SUBJECT_IMMUNE},
    {TO_PARRY, true, true},
    {TO_DODGE, true, true},
    {STAT_WS + WS, true},
    {STAT_WS + AG, true},
    {STAT_WS + T, true},
    {STAT_WS + TB, true},
    {STAT_ARMOUR, true},
    {SUBJECT_WARD, true},
    {SUBJECT_EVADE, true},
    {SUBJECT_IMMUNE, true},
};

static const Borne *rows_of(const Setup *setup, int who, int subject, bool of_enemy)
{
    return setup->bearers[who].lists[2 * subject + of_enemy];
}

static bool can_hold(const Row *row, uint64_t kind)
{
    for (int i = 0; i < row->condition_count; i++) {
        const Condition *condition = &row->conditions[i];
        if (condition->kind == IF_CIRCUMSTANCE &&
            CIRCUMSTANCE(condition->index) & KINDS_OF_ATTACK &&
            ((CIRCUMSTANCE(condition->index) & kind) != 0) == condition->negated)
            return false;
    }
    return true;
}

static bool is_steady(const Borne *borne, uint64_t circumstances, bool knows_weapon)
{
    const Row *row = borne->row;
    for (int i = 0; i < row->condition_count; i++) {
        const Condition *condition = &row->conditions[i];
        bool is_known =
            condition->kind == IF_CIRCUMSTANCE
                ? (CIRCUMSTANCE(condition->index) & circumstances) != 0
                : condition->kind == IF_SWITCH || (condition->kind == IF_WEAPON && knows_weapon);
        if (!is_known || condition->of_enemy)
            return false;
    }
    return !borne->gate && !borne->counter && !row->aura &&
           (row->operation == OP_ADD || row->operation == OP_GIVE || row->operation == OP_DENY);
}

/* His part in attacks of one kind: as the attacker with `weapon`, or with NULL as the defender. */
static bool is_foldable(const Setup *setup, int who, const Weapon *weapon, uint64_t kind)
{
    for (const Asked *asked = ASKED; asked < ASKED + COUNT_OF(ASKED); asked++) {
        bool of_enemy = asked->of_defender == (weapon != NULL);
        bool is_kept = asked->is_kept && (weapon || !of_enemy);
        for (const Borne *borne = rows_of(setup, who, asked->subject, of_enemy); borne;
             borne = borne->next) {
            bool is_for_another =
                weapon && borne->with && borne->with != weapon->definition && !borne->row->aura;
            bool is_dormant = borne->gate && !borne->row->aura;
            if (!is_for_another && !is_dormant && can_hold(borne->row, kind) &&
                !(is_kept && is_steady(borne, KINDS_OF_ATTACK | asked->kept_by, weapon != NULL)))
                return false;
        }
    }
    return true;
}

/* What his rows add to that roll of any enemy's. */
static int added_for_enemy(const Context *cx, int subject, const Occasion *on)
{
    const Borne *first = rows_of(cx->setup, on->attacker, subject, true);
    RowWalk walk = {{NOBODY, subject, on}, on->attacker, first, first};
    int sum = 0;
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;)
        sum += borne->row->amount;
    return sum;
}

static Folded fold_weapon(const Context *cx, int who, const Weapon *weapon, uint64_t kind)
{
    Occasion on = {who, NOBODY, weapon->definition, kind};
    Folded folded = {
        .holds = true,
        .is_unreliable = rows_trait(cx, (Query){who, IS_UNRELIABLE, &on}),
        .suits_either_hand = rows_trait(cx, (Query){who, EITHER_HAND, &on}),
        .damage = with_adds(cx, (Query){who, TO_DAMAGE, &on}, 0),
        .critical = with_adds(cx, (Query){who, TO_CRITICAL, &on}, 0),
        .piercing = rows_stat(cx, (Query){who, STAT_PIERCING, &on}, 0, SILENTLY),
        .against = {added_for_enemy(cx, TO_PARRY, &on), added_for_enemy(cx, TO_DODGE, &on)}};
    for (int is_so = 0; is_so <= 1; is_so++) {
        fighter(cx, who)->tired = is_so;
        on.so = kind | (is_so ? CIRCUMSTANCE(AFTER_AIMING) : 0);
        folded.hit[is_so] = with_adds(cx, (Query){who, TO_HIT, &on}, 0);
        folded.has_impact[is_so] = rows_trait(cx, (Query){who, HAS_IMPACT, &on});
    }
    return folded;
}

static void fold_defences(const Context *cx, int who, Warrior *warrior)
{
    Occasion on = {NOBODY, who, NULL, CIRCUMSTANCE(IN_MELEE)};
    FighterState *him = fighter(cx, who);
    *him = (FighterState){0};
    for (int main = 0; main < warrior->item_count; main++) {
        for (int off = 0; off < warrior->item_count; off++) {
            him->hand[MAIN_HAND] = (uint8_t)main;
            him->hand[OFF_HAND] = (uint8_t)off;
            for (int dodges = 0; dodges <= 1; dodges++)
                warrior->defence_adds[main][off][dodges] =
                    (int16_t)with_adds(cx, (Query){who, TO_PARRY + dodges, &on}, 0);
        }
    }
}

static void fold_attacks(const Context *cx, Muster *muster, uint64_t kind)
{
    const Setup *setup = cx->setup;
    for (int who = 0; who < setup->fighter_count; who++)
        if (!is_foldable(setup, who, NULL, kind))
            return;
    bool is_melee = kind == CIRCUMSTANCE(IN_MELEE);
    for (int who = 0; who < setup->fighter_count; who++) {
        Warrior *warrior = &muster->warriors[who];
        if (is_melee)
            fold_defences(cx, who, warrior);
        for (Weapon *weapon = warrior->items; weapon < warrior->items + warrior->item_count;
             weapon++)
            if (is_missile(weapon) != is_melee && is_foldable(setup, who, weapon, kind))
                weapon->folded = fold_weapon(cx, who, weapon, kind);
    }
}

/* The most that the rows of any one fighter can add to these rolls, or with -1 take off them. */
static int most_added(const Setup *setup, int first, int last, int sign, bool of_enemy)
{
    int worst = 0;
    for (int who = 0; who < setup->fighter_count; who++) {
        int sum = 0;
        for (int subject = first; subject <= last; subject++)
            for (const Borne *borne = rows_of(setup, who, subject, of_enemy); borne;
                 borne = borne->next)
                sum += borne->row->operation == OP_ADD ? most(0, sign * borne->row->amount) : 0;
        worst = most(worst, sum);
    }
    return worst;
}

static int most_taken_off(const Setup *setup, int first, int last)
{
    return most_added(setup, first, last, -1, false) + most_added(setup, first, last, -1, true);
}

/* Whether rows might make him never hit, or never be hurt. */
static bool may_stop_all(const Context *cx, int who, int off_hit, int on_defence)
{
    unsigned settles = DOES(OP_FAIL) | DOES(OP_PASS);
    for (int subject = TO_HIT; subject <= TO_DODGE; subject++)
        if (rows_may(cx, (Query){who, subject}, settles))
            return true;
    for (int subject = SUBJECT_WARD; subject <= SUBJECT_EVADE; subject++)
        for (const Borne *save = rows_of(cx->setup, who, subject, false); save; save = save->next)
            if (save->row->amount <= 1)
                return true;
    return rows_bear_on(cx, (Query){who, stat_of(WS)}) || printed(cx, who, WS) <= off_hit ||
           most(printed(cx, who, WS), printed(cx, who, AG)) + on_defence >= D100;
}

static bool may_dread(const Context *cx, int who, const DreadKind *dread)
{
    Query fear = {who, (int)dread->test, &NO_OCCASION};
    bool is_fearless = rows_may(cx, fear, DOES(OP_PASS)) && !rows_may(cx, fear, DOES(OP_FAIL));
    for (const Borne *borne = rows_of(cx->setup, who, fear.subject, false); is_fearless && borne;
         borne = borne->next)
        if (borne->row->operation == OP_PASS && borne->row->condition_count == 0 && !borne->with &&
            !borne->gate && !borne->counter && !borne->row->aura)
            return false;
    EACH_ENEMY (enemy, side_of(cx, who))
        if (rows_bear_on(cx, (Query){enemy, (int)dread->cause}))
            return true;
    return false;
}

bool wfrp_fold(Setup *setup)
{
    Muster *muster = setup->own;
    Context cx = context_for(setup, state_new(setup->arena, setup));
    if (!cx.state)
        return false;
    int off_hit = most_taken_off(setup, TO_HIT, TO_HIT);
    int on_defence = most_added(setup, TO_PARRY, TO_DODGE, 1, false);
    for (int who = 0; who < setup->fighter_count; who++) {
        muster->rows_may_stop_all |= may_stop_all(&cx, who, off_hit, on_defence);
        Warrior *warrior = &muster->warriors[who];
        for (int dread = 0; dread < DREADS; dread++) {
            warrior->dreads[dread] = may_dread(&cx, who, &wfrp_dreads[dread]);
            warrior->may_fear |= warrior->dreads[dread];
        }
        warrior->may_regenerate = rows_bear_on(&cx, (Query){who, REGENERATES});
        warrior->agility_in_ties = characteristic_of(&cx, who, AG);
    }
    for (int who = 0; who < setup->fighter_count; who++)
        rows_forget(&cx, who);
    muster->most_taken_off = most_taken_off(setup, TO_DAMAGE, TO_CRITICAL);
    fold_attacks(&cx, muster, CIRCUMSTANCE(IN_MELEE));
    fold_attacks(&cx, muster, CIRCUMSTANCE(IN_SHOOTING));
    return wfrp_rank_spells(setup) && wfrp_reckon(setup) && wfrp_learn_habits(setup);
}
