/* Warhammer Fantasy Roleplay, 2nd edition, as the rest of Fray sees it. */
#include "wfrp/game.h"
#include "wfrp/above.h"
#include "wfrp/commands/commands.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"
#include "wfrp/load/bestiary.h"
#include "wfrp/load/load.h"
#include "wfrp/orders/orders.h"
#include "wfrp/turn/turn.h"
#include "wfrp/views/views.h"

#define VALUES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const Switch SWITCH_TABLE[SWITCHES] = {
    [SWITCH_CHARGE_FROM_4] = {"charge_distance",
                              "how many yards away a charge's target must be",
                              VALUES("over 4", "4 or more"),
                              {0, 1}},
    [SWITCH_TIME_PER_SPELL] =
        {"casting_time",
         "a half action for every spell, or each spell's own time; channelling adds a half",
         VALUES("flat", "per spell"),
         {0, 1}},
    [SWITCH_AIM_STANDARD_ONLY] = {"aim_and_feint",
                                  "which attacks an aim or a feint helps",
                                  VALUES("any attack", "standard attack"),
                                  {0, 1}},
    [SWITCH_CRITICALS] = {"criticals",
                          "what a critical hit does; a side or a fighter may have its own",
                          VALUES("tables", "sudden death", "out", "knockout")},
    [SWITCH_SUDDEN_DEATH_AT_5] = {"sudden_death_at",
                                  "the lowest effect that kills under sudden death",
                                  VALUES("6", "5")},
    [SWITCH_FURY] =
        {"fury",
         "whether a 10 for damage may bring Ulric's Fury; a side or a fighter may have its own",
         FALSE_OR_TRUE,
         {1, 1}},
    [SWITCH_OUTNUMBERING] = {"outnumbering",
                             "+10 in melee at two to one, and +20 at three to one",
                             FALSE_OR_TRUE,
                             {1, 1}},
    [SWITCH_DODGE_NEEDS_SKILL] = {"dodge_needs_skill",
                                  "whether only those with Dodge Blow may dodge",
                                  FALSE_OR_TRUE,
                                  {1, 1}},
    [SWITCH_RESET_ON_TURN] = {"defence_resets", "when a spent parry or dodge comes back",
                              VALUES("round", "turn")},
    [SWITCH_SAME_FOE] = {"second_defence", "against whom the round's second defence may be made",
                         VALUES("any", "same foe")},
    [SWITCH_GUARDED_ALL] = {"guarded_attacks", "how many of his Attacks a guarded attack makes",
                            VALUES("one", "all")},
    [SWITCH_OFF_HAND_PARRY] = {"offhand_parry",
                               "the modifier on a parry that only the off hand gives",
                               VALUES("0", "-20")},
    [SWITCH_FISTS_KNOCK_OUT] = {"fists",
                                "what a critical hit with bare hands does",
                                VALUES("as weapons", "knock out"),
                                {1, 0},
                                .in_older_fights = "as weapons"},
    [SWITCH_CURSE_IS_PLAYED] =
        {"curse",
         "whether Fray plays what matching casting dice bring, or the GM reads it",
         VALUES("read", "played"),
         {1, 1},
         .in_older_fights = "read"},
    [SWITCH_DEFAULT_STYLE] = {"default_style", "how those who have no `style` in their orders play",
                              PLAY_STYLE_NAMES, .in_older_fights = "rush"},
};

static const Rule RULES[] = {
    {"test.roll",
     "a d100 at or under the number passes; an untrained basic skill is half, rounded up"},
    {"test.opposed", "both roll; the one who starts it wins by passing alone, or by more degrees"},
    {"initiative.once",
     "Ag + 1d10, rolled once for the fight; ties go to the higher Ag, then a roll-off"},
    {"turn.order", "each acts in his own turn, and an open question is answered first"},
    {"turn.actions", "a turn is two half actions or one full action"},
    {"turn.one-attack", "one action with \"attack\" in its name a turn"},
    {"turn.one-cast", "one cast a turn"},
    {"aim", "half: +10 on one attack roll, if the attack is his very next action"},
    {"cast", "half, or full with channelling: one spell"},
    {"move", "half: 2 x M yards; leaving an enemy's side gives that enemy a free attack"},
    {"ready", "half: draws or picks up one item, and stows what is in its way"},
    {"stand", "half: ends prone, which bars all movement"},
    {"mount", "half: gets on or off a mount, whose M he uses"},
    {"standard attack", "half: one melee or missile attack"},
    {"charge attack", "full: up to 4 x M yards, the last 4 straight, and one attack at +10"},
    {"disengage", "full: moves 2 x M yards with no free attacks"},
    {"swift attack", "full: as many attacks as A, which must be 2 or more"},
    {"reload", "the weapon's own time, which may run over several turns"},
    {"use", "a skill test at +30 to -30; Heal gives medical attention"},
    {"delay", "half: ends his turn, and holds a half action for any moment before his next"},
    {"feint", "half: on winning opposed WS, his next attack roll cannot be parried or dodged"},
    {"maneuver", "half: on winning opposed WS, moves the target one square"},
    {"parrying stance", "half: he may parry with no off-hand item until his next turn"},
    {"all out attack", "full: one melee attack at +20, and no defence until his next turn"},
    {"defensive stance", "full: no attack, and melee attacks on him are -20 until his next turn"},
    {"guarded attack",
     "full: one melee attack; his attacks are -10 and his defences +10 until his next turn"},
    {"jump", "full: down with an Ag test for each 3 yards, or across with a S test and a yard less "
             "for each degree of failure"},
    {"run", "full: 6 x M yards; shots at him are -20 and melee attacks +20 until his next turn"},
    {"flee", "full: each enemy next to him has a free attack, and then he leaves for good"},
    {"attack.hit", "a d100 at or under WS or BS with all modifiers; a shot needs range and sight, "
                   "and next to an enemy a pistol"},
    {"attack.outnumber",
     "+10 in melee at two to one, and +20 at three to one; allies count together"},
    {"attack.location", "the roll to hit with its digits swapped"},
    {"attack.damage", "d10 + the weapon's damage - TB - armour"},
    {"attack.fury", "on a 10 for damage, a second test to hit adds a d10, and another for each 10"},
    {"attack.tiring", "a Tiring weapon has Impact only in the first round of his melee"},
    {"attack.stun",
     "in place of damage: his S test, then the target's T test or 1d10 rounds stunned"},
    {"attack.disarm", "in place of damage: opposed Ag, and the target drops his weapon"},
    {"defence",
     "a parry or dodge cancels a melee hit; the stunned, surprised and unaware have none"},
    {"defence.once", "one parry and one dodge a round, spent whether they pass or fail"},
    {"defence.not-both", "never a parry and a dodge against one attack"},
    {"defence.parry", "a WS test, with an off-hand item or from a parrying stance"},
    {"defence.dodge", "an Ag test, with the skill Dodge Blow"},
    {"missile.range", "long range is -20, into a melee -20, and at a shield bearer -10"},
    {"missile.extreme", "up to twice long range, after an aim that adds nothing, is -30"},
    {"missile.unreliable", "a roll to hit of 96 to 99 jams the weapon, and 100 bursts it"},
    {"missile.area",
     "shrapnel strikes all in its line who fail Ag, and a bomb all round its target"},
    {"ammunition", "where a number is given, each shot spends one"},
    {"snare", "a hit and a failed Ag test entangle him: he is +20 to be hit, and can only try to "
              "break free"},
    {"wounds.critical", "damage beyond the Wounds left is a critical hit, and an Insanity Point"},
    {"wounds.bleeding", "he dies on 20 or less on a d100 at the start of each turn, until treated"},
    {"wounds.aftermath", "after the fight, a T test for each thing that he may lose"},
    {"fate", "one who would die spends a Fate Point, and is out but alive"},
    {"fortune",
     "a point buys a re-roll, an extra parry or dodge, a half action, or +1d10 initiative"},
    {"fall.damage", "d10 + 3 for 3 yards, + 2 for each 3 more, against TB alone; he ends prone"},
    {"cast.roll", "up to Mag d10 must reach the casting number; all ones fail; its target must be "
                  "in range and sight"},
    {"cast.curse", "two, three or four matching dice bring a minor, major or catastrophic Curse; "
                   "or on a priest, the Wrath of the Gods"},
    {"cast.resist", "a passed test spares him all that a spell does but its damage"},
    {"cast.missile", "a magic missile needs sight and hits by itself"},
    {"cast.area", "a spell with an area covers all within so many yards of its target"},
    {"cast.touch", "a touch spell takes a WS test, and is -20 to parry or dodge"},
    {"map.ground", "a square is 2 yards and holds one fighter; difficult ground costs double"},
    {"map.sight", "walls and high ground block the line between two squares' centres, and fighters "
                  "block missiles"},
    {"map.ring", "three or more sides on an open field stand round a ring, with the first to act "
                 "at its first place"},
    {"mind", "with `map: mind`, fighters stand in groups so many yards apart, and engage whom they "
             "go up to"},
    {"cover", "shots at him are -10 in light cover and -20 in heavy, and full cover hides him; "
              "moving ends it"},
    {"light",
     "shots are -10 in dim light; in the dark all attacks are -20, and nobody sees over 4 yards"},
    {"flight", "wings pass over the ground; a flier may go aloft, 10 yards up, where he must move "
               "each turn or fall"},
    {"frenzy", "after a full action: +10 S and WP, -10 WS and Int, and only the wildest attacks"},
    {"fear", "a frightening enemy whom he sees costs him each turn until he once passes WP"},
    {"terror", "a failed WP test costs an Insanity Point, and he runs each turn until he passes"},
    {"unsettling", "an unsettling enemy whom he sees costs him 10 WS and BS until he passes WP"},
    {"heal", "full: medical attention, and once a fight 1d10 Wounds, or 1 at 3 Wounds or fewer"},
    {"drink", "full: a healing draught gives 4 Wounds back to one who has more than 3"},
    {"rest", "each day gives new Fortune, a Heal test and 1 Wound; at 3 Wounds or fewer, 1 a week"},
    {"regeneration", "1d10 Wounds come back as each of his turns opens"},
    {"grapple", "an unarmed hit and a failed Ag test hold him until he wins opposed S; neither "
                "can defend, and both are +20 to be hit"},
    {"wounds.knockout", "in a brawl, a critical hit knocks him out and does no more"},
    {"surrender", "free: he is out of the fight, with no free attacks"},
    {"morale", "by his orders, a WP test after his side's losses, or he surrenders or flees"},
    {"talent", "a strike to stun, a disarm, a lightning parry and a frenzy each need their talent"},
    {"rule.rows",
     "a special rule adds to a roll, settles it, has it made again once, or discards a hit"},
};

static const QuestionKind QUESTION_KINDS[QUESTIONS] = {
    [ASK_ACTION] = {"action", .is_turn = true},
    [ASK_DEFENCE] = {"defence"},
    [ASK_FORTUNE] = {"fortune", .is_offer = true},
    [ASK_DELAYED] = {"delay"},
    [ASK_TARGET] = {"target"},
};

enum { TALLY_DOWN = TALLY_OUT + 1, TALLY_HURT, TALLY_CRITICAL, TALLY_FATE, TALLY_DEAD };

static const Tally TALLIES[] = {{"out", "out"},           {"down", "down"},       {"hurt", "hurt"},
                                {"critical", "critical"}, {"fate", "burns Fate"}, {"dead", "dead"}};

static unsigned tallies(const Context *cx, int who)
{
    const FighterState *him = fighter(cx, who);
    const FighterState *start = &warrior_of(cx, who)->start;
    bool is_down = him->status == STANDING && (him->prone || him->passing.stunned);
    return (unsigned)(him->status != STANDING) << TALLY_OUT | (unsigned)is_down << TALLY_DOWN |
           (unsigned)(him->wounds < start->wounds || him->critical) << TALLY_HURT |
           (unsigned)him->critical << TALLY_CRITICAL |
           (unsigned)(him->fate < start->fate) << TALLY_FATE |
           (unsigned)(him->status == DEAD) << TALLY_DEAD;
}

static SideSet sides_left(const Context *cx)
{
    return fight_of(cx)->sides_left;
}

/* With distances, more than a few fighters never fit the solver. */
static bool may_be_solved(const Setup *setup)
{
    enum { MOST_FIGHTERS = 4, MOST_SQUARES = 4096 };
    const Muster *muster = setup->own;
    return !muster->ground ||
           (setup->fighter_count <= MOST_FIGHTERS && muster->map.count <= MOST_SQUARES);
}

const Game WFRP2E = {
    .name = "wfrp2e",
    .title = "Warhammer Fantasy Roleplay 2e",
    .switches = SWITCH_TABLE,
    .switch_count = SWITCHES,
    .rules = RULES,
    .rule_count = COUNT_OF(RULES),
    .regions = wfrp_regions,
    .region_count = WFRP_REGIONS,
    .rolls = wfrp_rolls,
    .roll_count = ROLLS,
    .events = wfrp_events,
    .event_count = EVENTS,
    .questions = QUESTION_KINDS,
    .question_count = QUESTIONS,
    .tallies = TALLIES,
    .tally_count = COUNT_OF(TALLIES),
    .vocabulary = &WFRP_VOCABULARY,
    .lists = &WFRP_LISTS,
    .reading =
        {
            .scenario_keys = VALUES("map", "distance", "gap_depth", "light", "terrain", "define"),
            .side_keys = VALUES("criticals", "fury", "surprised", "distance", "cover"),
            .fighter_keys = VALUES(
                "profile", "weapons", "wield", "armour", "skills", "talents", "spells", "trappings",
                "initiative", "at", "mount", "wounds", "status", "conditions", "fortune",
                "surprised", "latecomer", "criticals", "fury", "armour_points", "distance", "cover",
                "torch", "aloft", "flying_movement", "body", "ammunition", "list", "type"),
            .characteristics = wfrp_characteristic_names,
            .profile = wfrp_profile_node,
            .load = wfrp_load,
            .fold = wfrp_fold,
        },
    .play = {wfrp_start, wfrp_step, sides_left, tallies, wfrp_is_stalemate, wfrp_settle,
             may_be_solved},
    .choices = {wfrp_candidates, wfrp_allows, wfrp_parse, wfrp_print, wfrp_prompt, wfrp_annotate},
    .tactics = &wfrp_tactics,
    .forms = &wfrp_forms,
    .rulings = {wfrp_remove, wfrp_ruling_usages, wfrp_parse_ruling, wfrp_apply_ruling,
                wfrp_aftermath, &wfrp_sheet_rulings, wfrp_admit_latecomers,
                .time_for = wfrp_time_for_ruling},
    .views = {wfrp_show_fighter, wfrp_show_fight, wfrp_order_of_play, wfrp_draw, wfrp_draw_svg,
              wfrp_carry_over, wfrp_describe, wfrp_catalogue, wfrp_upgrades},
};
