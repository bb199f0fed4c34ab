/* campaign.injuries: what becomes of those who were put out of action (Rulebook pp. 79-80). */
#include "mordheim/above.h"
#include "mordheim/campaign/campaign.h"

typedef enum Lot { DEATH, MULTIPLE, MAIMING, SETBACK, RECOVERY, CAPTURE, BLESSING } Lot;

typedef struct Injury {
    int up_to; /* on a D66 */
    Lot lot;
    const char *name;
    const char *effect; /* where that is all that there is to it, he keeps it under its name */
    void (*befall)(Band *band, Member *hero);
} Injury;

enum { HENCHMAN_LOST_ON = 2, DAEMON_LOST_ON = 3 };

static void tell_of(const Band *band, const Member *hero, const char *what)
{
    mh_note(band, EVENT_LASTING_EFFECT, hero, "%s %s", hero->name, what);
}

void mh_die(Band *band, Member *member, const char *how)
{
    tell_of(band, member, how);
    mh_set(band, band->page, "lost_leader",
           node_int(band->page, "lost_leader") || node_get(member->notes, "led"));
    mh_strike_off(band, member);
}

static void die(Band *band, Member *hero)
{
    mh_die(band, hero, "is struck off the roster, with all gear");
    EACH_NODE (enemy, node_get(band->page, "against")) {
        Band other;
        if (!mh_load_other(band, enemy->text, &other))
            continue;
        EACH_MEMBER (member, &other)
            if (mh_owns(&other, member, "spell of awakening"))
                mh_note(
                    band, EVENT_LASTING_EFFECT, NULL,
                    "%s may raise him as a Zombie, which is left to the players (Rulebook p. 42)",
                    member->name);
    }
}

static void miss_battles(Band *band, Member *hero, int battles)
{
    mh_add(band, hero->entry, "misses", battles);
    tell_of(band, hero,
            battles == 1 ? "misses the next battle"
                         : arena_format(band->arena, "misses the next %d battles", battles));
}

static void keep(Band *band, Member *hero, const char *injury, const char *effect)
{
    mh_gain(band, hero, "injuries", injury);
    tell_of(band, hero, effect);
}

static void wound_arm(Band *band, Member *hero)
{
    if (mh_roll_dice(band, ROLL_LASTING, hero, 1) > 1)
        miss_battles(band, hero, 1);
    else
        keep(band, hero, "severe arm wound",
             "loses the arm, and can hold only one one-handed weapon");
    node_remove(mh_owns(band, hero, "severe arm wound") ? hero->entry : NULL, "wield");
}

static void go_mad(Band *band, Member *hero)
{
    if (mh_roll_dice(band, ROLL_LASTING, hero, 1) <= 3)
        keep(band, hero, "stupidity", "is stupid from now on");
    else
        keep(band, hero, "frenzy", "is frenzied from now on");
}

static void smash_leg(Band *band, Member *hero)
{
    if (mh_roll_dice(band, ROLL_LASTING, hero, 1) > 1)
        miss_battles(band, hero, 1);
    else
        keep(band, hero, "smashed leg", "can never run again, though he can charge");
}

static void lose_an_eye(Band *band, Member *hero)
{
    if (mh_owns(band, hero, "blinded in one eye"))
        mh_die(band, hero, "has lost both eyes, and retires");
    else
        keep(band, hero, "blinded in one eye", "has -1 BS");
}

static void wound_deeply(Band *band, Member *hero)
{
    miss_battles(band, hero, (mh_roll_dice(band, ROLL_LASTING, hero, 1) + 1) / 2);
}

static void be_robbed(Band *band, Member *hero)
{
    mh_strip(band, hero);
    tell_of(band, hero, "loses all gear");
}

/* The side of the one who felled him; or where nobody did, the first enemy that won. */
static const char *enemy_to_blame(const Band *band, const Member *hero)
{
    const Setup *setup = band->cx->setup;
    int feller = names_find(fighter_names(setup), node_text(hero->notes, "felled_by"));
    if (feller != NOBODY && hero->who != NOBODY && are_enemies(setup, hero->who, feller))
        return side_of_fighter(setup, feller)->name;
    EACH_NODE (enemy, node_get(band->page, "against"))
        if (same_name(node_text(mh_page_of(band->books, enemy->text), "result"), "won"))
            return enemy->text;
    const Node *first = node_first(node_get(band->page, "against"));
    return first ? first->text : "";
}

static const char *whom_he_hates(const Band *band, const Member *hero, int face)
{
    const char *side = enemy_to_blame(band, hero);
    Band enemy;
    if (!mh_load_other(band, side, &enemy) || face == 5)
        return side;
    if (face == D6)
        return enemy.list ? mh_list_model(enemy.list)->key : side;
    EACH_MEMBER (member, &enemy)
        if (face <= 3 && member->buyer.rank != HENCHMAN &&
            mh_is_among(band->arena, node_get(member->notes, "fought"),
                        node_text(hero->notes, "felled_by")))
            return arena_format(band->arena, "%s of %s", member->name, side);
    const Member *leader = mh_leader_of(&enemy);
    return leader ? arena_format(band->arena, "%s of %s", leader->name, side) : side;
}

static void bear_a_grudge(Band *band, Member *hero)
{
    const char *whom = whom_he_hates(band, hero, mh_roll_dice(band, ROLL_LASTING, hero, 1));
    keep(band, hero, arena_format(band->arena, "hates %s", whom),
         arena_format(band->arena, "hates %s from now on", whom));
}

static void be_captured(Band *band, Member *hero)
{
    const char *captor = enemy_to_blame(band, hero);
    if (mh_page_of(band->books, captor))
        node_set(hero->notes, MH_CAPTIVE.name, new_text(band->arena, captor));
}

static void be_sold(Band *band, Member *hero)
{
    mh_add(band, hero->notes, MH_PITS.name, 1);
}

static void beat_the_odds(Band *band, Member *hero)
{
    mh_award(band, hero, 1, "surviving against the odds");
}

static void suffer_several(Band *band, Member *hero);

static const Injury CHART[] = {
    {15, DEATH, "dead", .befall = die},
    {21, MULTIPLE, "multiple injuries", .befall = suffer_several},
    {22, MAIMING, "leg wound", "has -1 M"},
    {23, SETBACK, "arm wound", .befall = wound_arm},
    {24, MAIMING, "madness", .befall = go_mad},
    {25, SETBACK, "smashed leg", .befall = smash_leg},
    {26, MAIMING, "chest wound", "has -1 T"},
    {31, MAIMING, "blinded in one eye", .befall = lose_an_eye},
    {32, MAIMING, "old battle wound", "misses any battle before which he rolls a 1"},
    {33, MAIMING, "nervous condition", "has -1 I"},
    {34, MAIMING, "hand injury", "has -1 WS"},
    {35, SETBACK, "deep wound", .befall = wound_deeply},
    {36, SETBACK, "robbed", .befall = be_robbed},
    {55, RECOVERY, "full recovery"},
    {56, RECOVERY, "bitter enmity", .befall = bear_a_grudge},
    {61, CAPTURE, "captured", .befall = be_captured},
    {63, BLESSING, "hardened", "is immune to fear from now on"},
    {64, BLESSING, "horrible scars", "causes fear from now on"},
    {65, SETBACK, "sold to the pits", .befall = be_sold},
    {66, BLESSING, "survives against the odds", .befall = beat_the_odds}};

static const Injury *injury_for(int d66)
{
    const Injury *injury = CHART;
    while (injury->up_to < d66 && injury < CHART + COUNT_OF(CHART) - 1)
        injury++;
    return injury;
}

int mh_roll_d66(const Band *band, const Member *hero)
{
    int tens = mh_roll_dice(band, ROLL_SERIOUS_INJURY, hero, 1);
    return 10 * tens + mh_roll_dice(band, ROLL_SERIOUS_INJURY, hero, 1);
}

static bool is_guarded_from(const Band *band, const Member *hero, const Injury *injury)
{
    if (!hero->buyer.type || !same_name(hero->buyer.type->name, "Bear Tamer") ||
        (injury->befall != be_robbed && injury->befall != be_captured && injury->befall != be_sold))
        return false;
    EACH_MEMBER (bear, band)
        if (bear->buyer.type && same_name(bear->buyer.type->name, "Trained Bear") &&
            mh_stayed_in(bear))
            return true;
    return false;
}

void mh_suffer(Band *band, Member *hero, int d66)
{
    const Injury *injury = injury_for(d66);
    mh_note(band, EVENT_SERIOUS_INJURY, hero, "%s rolls %d: %s", hero->name, d66, injury->name);
    if (is_guarded_from(band, hero, injury))
        tell_of(band, hero, "is kept safe by his bear, and recovers");
    else if (injury->effect)
        keep(band, hero, injury->name, injury->effect);
    else if (injury->befall)
        injury->befall(band, hero);
}

static void suffer_several(Band *band, Member *hero)
{
    int count = mh_roll_dice(band, ROLL_LASTING, hero, 1);
    tell_of(band, hero, arena_format(band->arena, "has %d of them", count));
    while (count > 0 && hero->count > 0) {
        int d66 = mh_roll_d66(band, hero);
        if (injury_for(d66)->lot <= MULTIPLE || injury_for(d66)->lot == CAPTURE)
            continue;
        mh_suffer(band, hero, d66);
        count--;
    }
}

static bool has_a_plague_cart(const Band *band)
{
    EACH_MEMBER (member, band)
        if (mh_owns(band, member, "plague cart"))
            return true;
    return false;
}

static void roll_for_henchman(Band *band, Member *group, const char *name)
{
    int lost_on = mh_owns(band, group, "daemonic instability")
                      ? DAEMON_LOST_ON - has_a_plague_cart(band)
                      : HENCHMAN_LOST_ON;
    int who = names_find(fighter_names(band->cx->setup), name);
    bool lives = roll_at_least(band->cx, ROLL_SERIOUS_INJURY, who, D6, lost_on + 1);
    mh_note(band, EVENT_SERIOUS_INJURY, &(Member){.who = who}, "%s %s", name,
            lives ? "recovers" : "is lost, with his gear");
    if (lives)
        return;
    mh_add(band, group->notes, "were_out", -1);
    mh_set(band, band->page, "lost_leader",
           node_int(band->page, "lost_leader") || node_get(group->notes, "led"));
    mh_strike_off(band, group);
}

static void roll_for_the_fallen(Band *band, Member *member)
{
    Node *fallen = mh_list_in(band, member->notes, MH_FALLEN.name);
    const Node *first = node_first(fallen);
    node_detach(fallen, first);
    if (node_count(fallen) == 0)
        node_remove(member->notes, MH_FALLEN.name);
    if (member->buyer.rank != HERO) {
        roll_for_henchman(band, member, first ? first->text : member->name);
        return;
    }
    int d66 = mh_roll_d66(band, member);
    if (!mh_owns(band, member, "extra tough")) {
        mh_suffer(band, member, d66);
        return;
    }
    mh_note(band, EVENT_SERIOUS_INJURY, member, "%s is extra tough, and may roll again",
            member->name);
    mh_set(band, member->notes, MH_TOUGH.name, d66);
}

static void ask_the_tough(Band *band, Member *hero, Node *question)
{
    int d66 = node_int(hero->notes, MH_TOUGH.name);
    mh_ask(band, question, "%s has rolled %d, %s, and may roll again", hero->name, d66,
           injury_for(d66)->name);
    mh_offer(band, question, NULL, "keep", NULL);
    const Node *again = mh_offer(band, question, NULL, "reroll", NULL);
    if (injury_for(d66)->lot <= MAIMING || injury_for(d66)->lot == CAPTURE)
        mh_make_usual(band, question, again);
}

static bool answer_the_tough(Band *band, Member *hero, const Said *said)
{
    int d66 = node_int(hero->notes, MH_TOUGH.name);
    node_remove(hero->notes, MH_TOUGH.name);
    mh_suffer(band, hero, same_name(said->verb, "keep") ? d66 : mh_roll_d66(band, hero));
    return true;
}

const Stage MH_FALLEN = {"fallen", true, roll_for_the_fallen};
const Stage MH_TOUGH = {"serious injury", true, .ask = ask_the_tough, .answer = answer_the_tough};

/* By the first roll on the chart alone. */
Stake mh_stake_of(const Context *cx, int who, Arena *arena)
{
    Buyer buyer = mh_buyer(arena, cx->setup, who);
    Stake stake = {.worth = mh_cost_of(&buyer), .is_hero = buyer.rank == HERO};
    if (mh_is_summoned(cx, who))
        return (Stake){0};
    if (!stake.is_hero)
        stake.lost = (double)HENCHMAN_LOST_ON / D6;
    for (int roll = 0; stake.is_hero && roll < D6 * D6; roll++) {
        Lot lot = injury_for(10 * (roll / D6 + 1) + roll % D6 + 1)->lot;
        stake.lost += (lot == DEATH) / (double)(D6 * D6);
        stake.maimed += (lot == MULTIPLE || lot == MAIMING) / (double)(D6 * D6);
    }
    return stake;
}

void mh_tell_stakes(const Context *cx, Text *out)
{
    Stake kinds[2] = {0};
    int counts[2] = {0};
    int worth = 0;
    EACH_OF (who, mh_active_side(cx)) {
        Stake stake = mh_stake_of(cx, who, out->arena);
        if (mh_is_out(cx, who) || mh_is_summoned(cx, who))
            continue;
        kinds[stake.is_hero] = stake;
        counts[stake.is_hero]++;
        worth += stake.worth;
    }
    text_format(out, "gives up the battle, and keeps %d gc of warriors safe", worth);
    if (counts[true])
        text_format(
            out, "; of its %d hero%s, one who falls dies %.0f%% of the time and is maimed %.0f%%",
            counts[true], counts[true] == 1 ? "" : "es", 100 * kinds[true].lost,
            100 * kinds[true].maimed);
    if (counts[false])
        text_format(out, "; of its %d other%s, one who falls is lost %.0f%% of the time",
                    counts[false], counts[false] == 1 ? "" : "s", 100 * kinds[false].lost);
}
