/* Whether a choice answers the open question; and if not, the rule, the reason and the way out. */
#include "wfrp/actions/actions.h"
#include "wfrp/commands/commands.h"
#include "wfrp/ground/ground.h"

/* In `why`, @ is who acts, & his target, $ the action and ^ the square. A NULL rule is the
 * action's. */
typedef struct Refusal {
    const char *rule;
    const char *why;
} Refusal;

static const Refusal REFUSALS[BARS] = {
    [BAR_NO_ACTIONS] = {"turn.actions", "@ has too little of the turn left for that $"},
    [BAR_ONE_ATTACK] = {"turn.one-attack", "@ has already attacked this turn"},
    [BAR_ONE_CAST] = {"turn.one-cast", "@ has already cast this turn"},
    [BAR_ON_THE_DEFENSIVE] = {"defensive stance", "@ makes no attack in a defensive stance"},
    [BAR_HAS_ATTACKED] = {NULL, "@ has attacked this turn, which a defensive stance forbids"},
    [BAR_FRENZIED] = {"frenzy", "@ is frenzied, and makes only all out, charge or swift attacks"},
    [BAR_NOT_NEAREST] = {"frenzy", "@ is frenzied, and must go for the nearest enemy"},
    [BAR_NO_MAP] = {NULL, "That $ needs distances, and this fight has no `map` or `distance`"},
    [BAR_PRONE] = {"stand", "@ is prone, and must stand first"},
    [BAR_NOT_PRONE] = {NULL, "@ is standing already"},
    [BAR_SINGLE_ATTACK] = {NULL, "A swift attack needs 2 or more Attacks, and @ has 1"},
    [BAR_TOO_MANY_TARGETS] = {NULL, "That is more targets than this $ can have"},
    [BAR_NO_TALENT] = {"talent", "@ lacks the talent for that"},
    [BAR_NO_TARGET] = {NULL, "That $ needs a target by name"},
    [BAR_SELF] = {NULL, "It is for @ to act, who is no target for that $"},
    [BAR_FRIEND] = {NULL, "& is on the same side as @"},
    [BAR_ENEMY] = {NULL, "That spell is for a friend, and & is an enemy of @"},
    [BAR_NOT_FRIEND] = {NULL, "A mount is another fighter of the same side, who is not mounted"},
    [BAR_GONE] = {NULL, "& is out of the fight"},
    [BAR_RIDDEN] = {"mount", "& is being ridden, and takes no part but to carry the rider"},
    [BAR_NOT_ADJACENT] = {NULL, "& is not next to @"},
    [BAR_NOT_IN_HAND] = {"ready", "@ does not have that weapon ready in a usable hand"},
    [BAR_NOT_MELEE] = {NULL, "That $ needs a melee weapon"},
    [BAR_NOT_HALBERD] = {NULL, "Only a halberd can be used as a spear"},
    [BAR_ENGAGED] = {"attack.hit", "@ is next to an enemy, where only a pistol can be fired"},
    [BAR_UNLOADED] = {"reload", "@ must reload first"},
    [BAR_RUINED] = {"missile.unreliable",
                    "The weapon that @ holds has misfired, and is of no more use"},
    [BAR_SLOW_RELOAD] = {NULL, "A swift attack with missiles needs a weapon that reloads for free"},
    [BAR_NO_SIGHT] = {"attack.hit", "@ cannot see &"},
    [BAR_OUT_OF_RANGE] = {"attack.hit", "& is out of range"},
    [BAR_NEEDS_AIM] = {"missile.extreme",
                       "& is at extreme range, where only an aimed standard attack can reach"},
    [BAR_SCREENED] = {"map.sight", "Somebody stands between @ and &"},
    [BAR_FULL_COVER] = {"cover", "Full cover hides @ and & from each other"},
    [BAR_TOO_DARK] = {"light", "It is too dark for @ to see &"},
    [BAR_NO_SQUARES] = {"mind", "This fight has no squares, so name a fighter or say `away`"},
    [BAR_NEEDS_SQUARE] = {NULL, "On a map, that $ needs a square"},
    [BAR_THERE_ALREADY] = {NULL, "@ is with & already"},
    [BAR_SURROUNDED] = {"mind", "& is surrounded, and there is no room for @"},
    [BAR_TOO_FAR] = {NULL, "& is further than @ can charge"},
    [BAR_CANNOT_FLY] = {"flight", "@ is no flier"},
    [BAR_ALOFT] = {"flight", "@ cannot $ in the air"},
    [BAR_NOT_ALOFT] = {"flight", "@ is on the ground already"},
    [BAR_OUT_OF_REACH] = {"flight", "& is aloft, where @ cannot reach"},
    [BAR_TOO_CLOSE] = {NULL, "& is too close for @ to charge"},
    [BAR_NO_CHARGE] = {NULL,
                       "@ cannot reach & within a charge's move with the last 4 yards straight"},
    [BAR_NO_WAY] = {NULL, "@ cannot reach ^ with a $"},
    [BAR_NO_BETTER_SQUARE] = {NULL, "No $ takes @ any further that way"},
    [BAR_WALL] = {NULL, "A wall is in the way at ^"},
    [BAR_GAP] = {NULL, "^ is a gap, which must be jumped"},
    [BAR_OCCUPIED] = {NULL, "Somebody stands on ^"},
    [BAR_DIFFICULT] = {NULL, "@ cannot run on difficult ground"},
    [BAR_NOT_ENGAGED] = {NULL, "@ is not next to an enemy"},
    [BAR_ONE_SQUARE] = {NULL, "A maneuver moves & one square, and ^ is not next to that one"},
    [BAR_TOO_HIGH] = {NULL, "^ is too far up"},
    [BAR_NO_JUMP] = {NULL, "There is nothing to jump on the way to ^"},
    [BAR_TOO_WIDE] = {NULL, "That is further than @ can leap"},
    [BAR_IN_HAND] = {NULL, "@ has that in hand already"},
    [BAR_CANNOT_HOLD] = {NULL, "@ has no usable hand for that"},
    [BAR_NOTHING_TO_READY] = {NULL, "@ has nothing else to ready"},
    [BAR_LOADED] = {NULL, "@ holds nothing that needs reloading"},
    [BAR_MOUNTED] = {NULL, "@ is mounted already"},
    [BAR_NOT_MOUNTED] = {NULL, "@ is not mounted"},
    [BAR_NO_ROOM] = {NULL, "There is no empty square beside @ for the mount"},
    [BAR_UNTRAINED] = {"test.roll", "That skill is advanced, and @ is not trained in it"},
    [BAR_NO_MAGIC] = {NULL, "@ needs a spell and a Mag of 1 or more"},
    [BAR_TOO_MANY_DICE] = {"cast.roll", "@ may roll no more dice than Mag"},
    [BAR_IN_STANCE] = {NULL, "@ is in a parrying stance already"},
    [BAR_NOTHING_TO_PARRY_WITH] = {"defence.parry", "@ holds nothing to parry with"},
    [BAR_DELAYED] = {"delay", "@ cannot do that with a delayed action"},
    [BAR_NO_FORTUNE] = {"fortune", "@ has no Fortune Points left"},
    [BAR_NOT_NOW] = {"fortune", "Fortune cannot buy that just now"},
    [BAR_UNREADY] = {"defence", "@ is stunned or off guard, so cannot parry or dodge"},
    [BAR_ALL_OUT] = {"all out attack", "@ made an all out attack, so cannot parry or dodge"},
    [BAR_DEFENCE_SPENT] = {"defence.once", "@ has already tried to $ this round"},
    [BAR_DEFENCE_UNSPENT] = {"fortune",
                             "@ can buy only an extra defence after the first of its kind"},
    [BAR_OTHER_FOE] = {"defence.once",
                       "@ may make a second defence only against the same attacker"},
    [BAR_NO_STANCE] = {NULL, "@ needs a parrying stance, or a shield or weapon in the off hand"},
    [BAR_NO_DODGE_SKILL] = {"defence.dodge", "@ lacks the skill Dodge Blow"},
    [BAR_LAME] = {"defence.dodge", "@ cannot dodge on a hurt leg"},
    [BAR_FRIGHTENED] = {"fear", "@ is too frightened to dodge"},
    [BAR_NO_HAND_FREE] = {"grapple", "@ is in a grapple, so cannot parry or dodge"},
    [BAR_HOLDING] = {"grapple", "@ must release the hold first"},
    [BAR_HELD] = {"grapple", "@ is held in a grapple"},
    [BAR_HOLDS_NOBODY] = {NULL, "@ holds nobody"},
    [BAR_NOT_HELD] = {NULL, "@ is not held"},
    [BAR_CANNOT_GRAPPLE] = {"grapple", "& is down, aloft or in a grapple already"},
    [BAR_NO_DRAUGHT] = {NULL, "@ has no healing draught"},
    [BAR_UNHURT] = {NULL, "@ has lost no Wounds"},
    [BAR_TOO_HURT] = {NULL, "@ is too badly hurt for a draught to help"},
    [BAR_NO_CHANNELLING] = {"cast.roll", "@ lacks the skill Channelling"},
    [BAR_SILENCED] = {NULL, "@ can cast no spell just now"},
    [BAR_NOT_SUBJECT] = {NULL, "That spell can do nothing to &"},
    [BAR_ENTANGLED] = {"snare", "@ is entangled"},
    [BAR_NO_AMMUNITION] = {"ammunition", "@ has no ammunition left for that"},
    [BAR_NOT_CONJURED] = {NULL, "@ has that only while its spell lasts"},
    [BAR_NO_BLOW] = {"defence.not-both",
                     "No hit is waiting for a $: each allows one parry or one dodge, never both"},
    [BAR_NOT_HIS_TURN] = {"turn.order", "It is not for @ to act"},
    [BAR_NOT_ASKED] = {"turn.order", "`$` does not answer what is asked now"},
};

static Bar defence_answer_bar(const Context *cx, const Question *question, const Choice *choice)
{
    bool is_bought = choice->verb == VERB_FORTUNE &&
                     (choice->option == FOR_PARRY || choice->option == FOR_DODGE);
    if (choice->verb != VERB_PARRY && choice->verb != VERB_DODGE && !is_bought)
        return BAR_NOT_ASKED;
    return wfrp_defence_bar(cx, choice, question->about[0]);
}

static Bar target_answer_bar(const Context *cx, const Choice *choice)
{
    Choice underway = wfrp_choice_underway(cx);
    if (choice->verb != VERB_ATTACK && choice->verb != underway.verb)
        return BAR_NOT_ASKED;
    return choice->target ? wfrp_target_bar(cx, &underway, target_of(choice)) : BAR_NO_TARGET;
}

/* One who had no defence was never asked for it. Where it is plain who is meant, he is told why. */
static Bar unasked_defence_bar(const Context *cx, const Question *question, const Choice *choice)
{
    const FighterState *him = fighter(cx, choice->actor);
    Bar bar = is_duel(cx, question->who) || choice->actor != question->who
                  ? wfrp_defence_bar(cx, choice, him->defended_against - 1)
                  : LEGAL;
    return bar == LEGAL ? BAR_NO_BLOW : bar;
}

static Bar answer_bar(const Context *cx, const Question *question, const Choice *choice)
{
    const FighterState *him = fighter(cx, choice->actor);
    bool interrupts =
        question->kind == ASK_ACTION && him->delay && can_act(him) && choice->verb < VERB_END;
    if ((choice->verb == VERB_PARRY || choice->verb == VERB_DODGE) && question->kind != ASK_DEFENCE)
        return unasked_defence_bar(cx, question, choice);
    if (choice->actor != question->who && !interrupts)
        return BAR_NOT_HIS_TURN;
    if (choice->verb == VERB_NO)
        return question->kind == ASK_ACTION || question->kind == ASK_TARGET ? BAR_NOT_ASKED : LEGAL;
    switch (question->kind) {
    case ASK_DEFENCE:
        return defence_answer_bar(cx, question, choice);
    case ASK_FORTUNE:
        return choice->verb == VERB_FORTUNE && choice->option == FOR_REROLL ? LEGAL : BAR_NOT_ASKED;
    case ASK_TARGET:
        return target_answer_bar(cx, choice);
    default:
        return wfrp_bar(cx, choice);
    }
}

static void add_reason(const Context *cx, const Choice *choice, const char *why, Text *out)
{
    for (; *why; why++) {
        size_t plain = strcspn(why, "@&$^");
        text_add_n(out, why, plain);
        why += plain;
        if (*why == '@')
            text_add(out, name_of(cx, choice->actor));
        else if (*why == '&')
            text_add(out, choice->target && !choice->further_count ? name_of(cx, target_of(choice))
                                                                   : "a target");
        else if (*why == '$')
            text_add(out, wfrp_verbs[choice->verb].name);
        else if (*why == '^')
            text_add(out, choice->x ? wfrp_square_name(choice->x, choice->y).text : "there");
        else
            return;
    }
}

static bool is_way_out(const Context *cx, const Question *question, Verb verb)
{
    int who = question->who;
    if (question->kind != ASK_ACTION && question->kind != ASK_DELAYED) {
        Choice choice = choice_of(verb, who, NOBODY);
        choice.option = question->kind == ASK_DEFENCE ? FOR_HALF_ACTION : FOR_REROLL;
        return question->kind == ASK_TARGET ? verb == VERB_ATTACK
                                            : answer_bar(cx, question, &choice) == LEGAL;
    }
    bool is_engaged = wfrp_is_engaged(cx, who);
    switch (verb) {
    case VERB_NO:
        return question->kind == ASK_DELAYED;
    case VERB_JUMP:
    case VERB_MOUNT:
    case VERB_USE:
    case VERB_FLEE:
    case VERB_SURRENDER:
        return false;
    case VERB_CHARGE:
        return (!has_ground(cx) || !is_engaged) && wfrp_verb_bar(cx, who, verb) == LEGAL;
    default:
        if (is_attack(verb) && !is_engaged &&
            (verb != VERB_ATTACK ||
             !is_missile(&warrior_of(cx, who)->items[usable(cx, who, MAIN_HAND)])))
            return false;
        return wfrp_verb_bar(cx, who, verb) == LEGAL;
    }
}

static void add_way_out(const Context *cx, const Question *question, const Choice *choice,
                        bool is_subject, Text *out)
{
    const char *open[VERBS];
    int count = 0;
    for (int verb = VERB_ATTACK; verb < VERBS; verb++)
        if ((verb != choice->verb || question->who != choice->actor) &&
            is_way_out(cx, question, verb))
            open[count++] = verb == VERB_FORTUNE && question->kind == ASK_FORTUNE
                                ? "fortune reroll"
                                : wfrp_verbs[verb].name;
    if (is_subject)
        text_add(out, ", and");
    else
        text_format(out, ". %s", name_of(cx, question->who));
    if (question->kind == ASK_ACTION || question->kind == ASK_DELAYED)
        text_format(out, " has %s left: ",
                    wfrp_actions_in_words(out->arena, fighter(cx, question->who)->actions));
    else
        text_add(out, " may answer: ");
    text_add(out, count ? names_listed(out->arena, (Names){open, sizeof *open, count})
                        : "attack another");
}

static const char *rule_broken(Bar bar, const Choice *choice)
{
    if (choice->verb == VERB_CAST && (bar == BAR_NO_SIGHT || bar == BAR_OUT_OF_RANGE))
        return "cast.roll";
    return REFUSALS[bar].rule ? REFUSALS[bar].rule : wfrp_verbs[choice->verb].rule;
}

bool wfrp_refuse(const Context *cx, const Choice *choice, Bar bar, Report *report)
{
    Text why = {.arena = report->arena};
    add_reason(cx, choice, REFUSALS[bar].why, &why);
    return refuse(report, rule_broken(bar, choice), "%s", text_string(&why));
}

bool wfrp_allows(const Context *cx, const Question *question, const Choice *choice, Report *report)
{
    Bar bar = answer_bar(cx, question, choice);
    if (bar == LEGAL)
        return true;
    static const Refusal unengaged = {NULL, "@ is not engaged with &"};
    bool needs_engaging = bar == BAR_NOT_ADJACENT && is_in_the_mind(cx) && choice->target &&
                          are_enemies(cx->setup, choice->actor, target_of(choice));
    const Refusal *refusal = needs_engaging ? &unengaged : &REFUSALS[bar];
    Text why = {.arena = report->arena};
    add_reason(cx, choice, refusal->why, &why);
    if (bar == BAR_TOO_CLOSE)
        text_add(&why, switch_of(cx, SWITCH_CHARGE_FROM_4) ? ", which needs 4 yards or more"
                                                           : ", which needs more than 4 yards");
    bool is_subject = *refusal->why == '@' && choice->actor == question->who &&
                      !strchr(refusal->why, ',') && bar != BAR_NO_ACTIONS;
    add_way_out(cx, question, choice, is_subject, &why);
    return refuse(report, rule_broken(bar, choice), "%s", text_string(&why));
}
