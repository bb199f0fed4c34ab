/* What a spell does once it is cast, and to whom. */
#include "engine/story.h"
#include "wfrp/actions/magic/magic.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"

const char *const wfrp_deed_names[DEEDS] = {"treats", "rallies", "enrages", "disarms",
                                            "knocks down"};

static int roll_amount(Context *cx, int who, RollId roll, Amount amount)
{
    int mag = amount.per_mag ? most(1, characteristic_of(cx, who, MAG)) : 0;
    int sum = amount.flat + amount.per_mag * mag;
    return amount.dice ? sum + roll_for(cx, (Roll){roll, who, D10, amount.dice}) : sum;
}

int wfrp_most_missiles(const Context *cx, const Choice *choice)
{
    Amount missiles = spell_in(cx, choice)->missiles;
    int mag = most(1, characteristic_of(cx, choice->actor, MAG));
    return least(MAX_ATTACKS, missiles.flat + missiles.per_mag * mag + missiles.dice * D10);
}

/* A number that is rolled is never less than his Mag. */
int wfrp_roll_missiles(Context *cx, const Choice *choice)
{
    const Spell *spell = spell_in(cx, choice);
    if (!spell->missiles.dice)
        return wfrp_most_missiles(cx, choice);
    int count = roll_amount(cx, choice->actor, ROLL_MISSILES, spell->missiles);
    count = least(MAX_ATTACKS, most(count, characteristic_of(cx, choice->actor, MAG)));
    tell(cx, EVENT_MISSILES, choice->actor, NOBODY, .value = count);
    return count;
}

bool wfrp_is_subject_to(const Context *cx, const Spell *spell, int whom)
{
    return (!spell->only.count || has_one_of_tags(cx, whom, spell->only)) &&
           !has_one_of_tags(cx, whom, spell->except) &&
           !(spell->is_once && effect_left(cx, whom, spell->definition) > 0);
}

static void conjure(Context *cx, int who, const Spell *spell)
{
    const Warrior *warrior = warrior_of(cx, who);
    for (int item = 1; item < warrior->item_count; item++)
        if (warrior->items[item].conjured_by == spell->definition)
            wfrp_ready(cx, &(Choice){VERB_READY, (int16_t)who, .option = (int16_t)(item + 1)});
}

static void do_deeds(Context *cx, int who, int whom, const Spell *spell)
{
    FighterState *him = fighter(cx, whom);
    if (does(spell, TREATS))
        wfrp_treat(cx, who, whom);
    if (!in_play(him))
        return;
    if (does(spell, RALLIES))
        wfrp_rally(cx, whom);
    if (does(spell, ENRAGES) && !him->frenzied) {
        him->frenzied = true;
        tell(cx, EVENT_OUT, whom, NOBODY, .detail = "frenzied");
    }
    for (Hand hand = MAIN_HAND; hand < HANDS && does(spell, MAKES_DROP); hand++)
        wfrp_drop(cx, whom, hand);
    if (does(spell, KNOCKS_DOWN) && !him->prone) {
        him->prone = true;
        tell(cx, EVENT_OUT, whom, NOBODY, .detail = "knocked prone");
    }
}

static void drain(Context *cx, int who, int whom, const Spell *spell)
{
    int wounds = roll_amount(cx, who, ROLL_DAMAGE, spell->drains);
    int taken = least(wounds, fighter(cx, whom)->wounds);
    wfrp_lose_wounds(cx, &(Wounding){who, whom, LOCATIONS}, wounds);
    if (spell->feeds_caster && fighter(cx, who)->wounds < printed(cx, who, WOUNDS))
        wfrp_restore(cx, who, who, taken);
}

static void tell_effect(Context *cx, int who, int whom, const Spell *spell)
{
    if (spell->effect)
        tell(cx, EVENT_SPELL_EFFECT, who, whom, .item = spell->name, .detail = spell->effect);
}

/* All but its damage. An effect that goes with a stun outlasts it, since a round is not a turn. */
static void work_on(Context *cx, int who, int whom, const Spell *spell)
{
    int rounds = 0;
    bool shrugs_it_off = false;
    if (is_any(spell->drains))
        drain(cx, who, whom, spell);
    if (is_any(spell->heals))
        wfrp_restore(cx, who, whom, roll_amount(cx, who, ROLL_HEALING, spell->heals));
    if (is_any(spell->stuns) && in_play(fighter(cx, whom))) {
        rounds = roll_amount(cx, who, ROLL_STUNNED, spell->stuns);
        shrugs_it_off = !wfrp_stun_for(cx, who, whom, rounds++);
    }
    do_deeds(cx, who, whom, spell);
    if (shrugs_it_off || !spell->leaves_effect || !in_play(fighter(cx, whom)))
        return;
    if (is_any(spell->rounds))
        rounds = roll_amount(cx, who, ROLL_ROUNDS, spell->rounds);
    if (spell->rounds.dice)
        tell(cx, EVENT_LASTS, who, whom, .value = rounds);
    put_effect_for(cx, whom, spell->definition, rounds);
    if (spell->conjures)
        conjure(cx, whom, spell);
}

/* cast.resist */
static bool resists(Context *cx, const Attack *attack)
{
    const Spell *spell = spell_of(cx, attack);
    if (!spell->resisted_by)
        return false;
    Characteristic with = (Characteristic)(spell->resisted_by - 1);
    Testing test = {{attack->whom, with == WP ? TEST_MAGIC : test_of(with), attack->on},
                    ROLL_RESIST,
                    EVENT_RESISTS,
                    NOBODY,
                    spell->name};
    return wfrp_take_test(cx, &test, tested(cx, attack->whom, with, attack->on));
}

static void scorch(Context *cx, const Attack *attack, Location location)
{
    const Spell *spell = spell_of(cx, attack);
    int whom = attack->whom;
    int damage = because(cx, spell->damage, spell->name);
    int armour = wfrp_pierced(cx, attack, armour_at(cx, whom, location, attack->on));
    wfrp_land_blow(
        cx, &(Wounding){attack->who, whom, location, damage, armour,
                        .impact = rows_trait(cx, (Query){attack->who, HAS_IMPACT, attack->on}),
                        .extra_die = is_helpless(cx, whom), .on = attack->on});
}

/* cast.missile: it hits by itself. With no roll to hit, there is none to confirm Fury by. */
static int magic_missile(Context *cx, const Attack *attack)
{
    Location location = spell_of(cx, attack)->location;
    if (location == LOCATIONS)
        location = wfrp_roll_location(cx, attack->who, attack->whom);
    bool stands = wfrp_strikes_home(cx, attack);
    fighter(cx, attack->whom)->unaware = false;
    return stands ? (int)location : MISSED;
}

void wfrp_spell_strikes(Context *cx, int who, int whom, int spell)
{
    Attack attack = {who, whom, 0, VERB_CAST, .spell = spell};
    Occasion on = wfrp_occasion(cx, &attack, true);
    const Spell *cast = spell_of(cx, &attack);
    attack.on = &on;
    int location = HEAD;
    if (cast->touch || does_damage(cast))
        location = cast->touch ? wfrp_touch(cx, &attack) : magic_missile(cx, &attack);
    if (location == MISSED)
        return;
    if (does_damage(cast))
        scorch(cx, &attack, location);
    if (!is_hostile(cast) || fighter(cx, whom)->status > UNCONSCIOUS ||
        (in_play(fighter(cx, whom)) && resists(cx, &attack)))
        return;
    if (cast->touch || (cast->resisted_by && !cast->area))
        tell_effect(cx, who, whom, cast);
    work_on(cx, who, whom, cast);
}

int wfrp_bearer_of(const Context *cx, const Choice *choice)
{
    const Spell *spell = spell_in(cx, choice);
    if (spell->affects == AFFECTS_NOBODY)
        return NOBODY;
    return spell->affects == AFFECTS_CASTER || !choice->target ? choice->actor : target_of(choice);
}

/*
 * cast.area: a hostile spell catches friend and foe alike, but not a caster at its middle. With no
 * ground, one that is centred on him catches all whom it is meant for.
 */
bool wfrp_spell_covers(const Context *cx, const Choice *choice, int whom)
{
    const Spell *spell = spell_in(cx, choice);
    int who = choice->actor;
    int middle = choice->target && !is_centred(spell) ? target_of(choice) : who;
    bool is_meant = are_enemies(cx->setup, who, whom) == is_hostile(spell);
    if (is_hostile(spell) ? whom == who && middle == who : !is_meant)
        return false;
    bool is_in = !has_ground(cx) && middle == who ? is_meant && in_play(fighter(cx, whom))
                                                  : wfrp_is_within(cx, middle, spell->area, whom);
    return is_in && wfrp_is_subject_to(cx, spell, whom);
}

/* The caster comes last, so that his own fall stops nothing. */
static void cover_area(Context *cx, const Choice *choice)
{
    const Spell *spell = spell_in(cx, choice);
    int who = choice->actor;
    int count = cx->setup->fighter_count;
    int hits = does_damage(spell) ? wfrp_roll_missiles(cx, choice) : 1;
    bool is_caught[MAX_FIGHTERS] = {false};
    for (int other = 0; other < count; other++)
        is_caught[other] = wfrp_spell_covers(cx, choice, other);
    for (int after = 1; after <= count; after++) {
        int other = (who + after) % count;
        for (int hit = 0; hit < hits && is_caught[other]; hit++) {
            if (is_hostile(spell))
                wfrp_spell_strikes(cx, who, other, choice->option);
            else
                work_on(cx, who, other, spell);
            is_caught[other] = in_play(fighter(cx, other));
        }
    }
}

/* cast.touch: a friend lets himself be touched. */
void wfrp_take_effect(Context *cx, const Choice *choice)
{
    const Spell *spell = spell_in(cx, choice);
    int who = choice->actor;
    int whom = target_of(choice);
    bool is_at_enemy = whom != NOBODY && are_enemies(cx->setup, who, whom);
    bool may_be_stopped = (spell->touch && is_at_enemy) || (spell->resisted_by && !spell->area);
    if (!may_be_stopped)
        tell_effect(cx, who, whom, spell);
    if (spell->area && spell->affects) {
        cover_area(cx, choice);
        return;
    }
    if (spell->affects && !is_hostile(spell))
        work_on(cx, who, wfrp_bearer_of(cx, choice), spell);
    if (does_damage(spell) && !spell->touch) {
        wfrp_begin_series(cx, choice, wfrp_roll_missiles(cx, choice));
        wfrp_strike_next(cx, choice, whom);
    } else if (is_at_enemy && (is_hostile(spell) || spell->touch)) {
        wfrp_spell_strikes(cx, who, whom, choice->option);
    }
}
