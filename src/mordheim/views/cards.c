/* Cards for players who roll a combat or a shot themselves. The rules give each number, and why. */
#include "engine/story.h"
#include "mordheim/actions/by_hand.h"
#include "mordheim/harm/misfire.h"
#include "mordheim/melee/combats.h"
#include "mordheim/melee/melee.h"
#include "mordheim/views/views.h"

enum { NO_ROLL = 0, NEVER = D6 + 1 };

/* The context has a story of its own, which only gathers the reasons. */
static Node *add_need(const Context *cx, Node *needs, const char *roll, const char *text)
{
    Arena *arena = cx->story->arena;
    Node *need = add_map(arena, needs, NULL);
    add_text(arena, need, "roll", roll);
    add_text(arena, need, "text", text);
    node_add(need, "reasons", cx->story->reasons ? cx->story->reasons : new_node(arena, NODE_LIST));
    story_forget(cx->story);
    return need;
}

static void remark_on_rerolls(const Context *cx, Query query)
{
    for (int passed = 0; passed < 2; passed++) {
        const Borne *reroll = rows_reroll(cx, query, passed);
        if (reroll)
            remark(cx, "%s: re-roll a %s", source_of(reroll), passed ? "success" : "failure");
    }
}

static int add_test(const Context *cx, Node *needs, const char *roll, Query query, int needed)
{
    Arena *arena = cx->story->arena;
    const Borne *settled = rows_result(cx, query);
    if (settled) {
        forget_reasons(cx);
        remark(cx, "settled by %s", source_of(settled));
        needed = settled->row->operation == OP_PASS ? NO_ROLL : NEVER;
    }
    needed = mh_clamp(needed, NO_ROLL, NEVER);
    if (needed != NO_ROLL && needed != NEVER)
        remark_on_rerolls(cx, query);
    const char *text = needed == NO_ROLL ? "always"
                       : needed == NEVER ? "never"
                                         : arena_format(arena, "%d+", needed);
    add_number(arena, add_need(cx, needs, roll, text), "needed", needed);
    return needed;
}

/* What the parry needs depends on the die that hit. */
static void add_parry(const Context *cx, Node *needs, const Hit *hit, int to_hit)
{
    Arena *arena = cx->story->arena;
    Context quiet = quietly(cx);
    Text text = {.arena = arena};
    Node *faces = new_node(arena, NODE_LIST);
    Hope first_hope = PARRY_POSSIBLE;
    for (int die = to_hit; die <= D6; die++) {
        int needed = 0;
        Hope hope = mh_hope_against_die(&quiet, hit, die, &needed);
        first_hope = die == to_hit ? hope : first_hope;
        if (hope != PARRY_POSSIBLE)
            continue;
        Node *face = add_map(arena, faces, NULL);
        add_number(arena, face, "face", die);
        add_number(arena, face, "needed", needed);
        text_format(&text, "%s%d+ against a %d", text.length ? ", " : "", needed, die);
    }
    ParryTerms terms = mh_parry_terms(&quiet, hit);
    if (first_hope != PARRY_POSSIBLE)
        remark(cx, "%s", mh_hope_told(first_hope));
    else if (mh_rules(cx)->parry_adds_ws)
        remark(cx, "the die + WS%d must beat the best hit + WS%d", terms.parrier_adds,
               terms.attacker_adds);
    else
        remark(cx, "it must beat the best hit");
    if (text.length)
        remark_on_rerolls(cx, (Query){hit->on.defender, TO_PARRY, &hit->on});
    node_add(add_need(cx, needs, "parry", text.length ? text_string(&text) : "never"), "faces",
             faces);
}

static void add_injury(const Context *cx, Node *needs, const Hit *hit)
{
    if (mh_is_blow(hit) && mh_is_at_mercy(cx, hit->on.defender, hit->on.attacker)) {
        remark(cx, "he is down");
        add_need(cx, needs, "injury", "out");
        return;
    }
    InjuryRoll roll = mh_injury_roll(cx, hit);
    add_need(cx, needs, "injury",
             arena_format(cx->story->arena, "stunned %d+, out %d+",
                          mh_max(1, roll.lowest_stun - roll.bonus),
                          mh_max(1, roll.lowest_out - roll.bonus)));
}

/* The names of his rules that have dice of their own, such as a helmet. */
static void add_defences(const Context *cx, Node *attack, const Hit *hit)
{
    static const int DEFENCES[] = {SUBJECT_EVADE, SUBJECT_WARD, SUBJECT_CONVERT};
    Node *defences = add_list(cx->story->arena, attack, "defences");
    for (int i = 0; i < COUNT_OF(DEFENCES); i++) {
        RowWalk walk = rows_walk(cx, (Query){hit->on.defender, DEFENCES[i], &hit->on});
        for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;)
            add_text(cx->story->arena, defences, NULL, source_of(borne));
    }
}

static void add_harm(const Context *cx, Node *attack, const Hit *hit)
{
    Node *needs = node_find(attack, "needs");
    WoundRoll wound = mh_wound_roll(cx, hit);
    if (wound.critical_from <= D6)
        remark(cx, "a critical from %d", wound.critical_from);
    add_test(cx, needs, "wound", (Query){hit->on.attacker, TO_WOUND, &hit->on}, wound.needed);
    int save = mh_save_needed(cx, hit);
    add_test(cx, needs, "save", (Query){hit->on.defender, TO_SAVE, &hit->on}, save);
    add_injury(cx, needs, hit);
    add_defences(cx, attack, hit);
}

static Node *add_attack(const Context *cx, Node *striker, const Hit *hit, int count)
{
    Arena *arena = cx->story->arena;
    Node *attack = add_map(arena, node_find(striker, "attacks"), NULL);
    add_text(arena, attack, "weapon", hit->weapon->name);
    add_number(arena, attack, "count", count);
    add_text(arena, attack, "target", mh_name(cx, hit->on.defender));
    add_list(arena, attack, "needs");
    return attack;
}

static void add_blow(const Context *cx, Node *striker, const Hit *hit, int count)
{
    int target = hit->on.defender;
    Node *attack = add_attack(cx, striker, hit, count);
    Node *needs = node_find(attack, "needs");
    if (mh_fighter(cx, target)->status == STUNNED) {
        remark(cx, "he is stunned");
        add_need(cx, needs, "injury", "out");
        return;
    }
    int to_hit = mh_to_hit(cx, hit);
    to_hit = add_test(cx, needs, "hit", (Query){hit->on.attacker, TO_HIT, &hit->on}, to_hit);
    if (to_hit != NO_ROLL && to_hit != NEVER && mh_may_parry(cx, target))
        add_parry(cx, needs, hit, to_hit);
    add_harm(cx, attack, hit);
}

static Node *add_striker(const Context *cx, Node *card, int who)
{
    Arena *arena = cx->story->arena;
    Status injury = (Status)mh_fighter(cx, who)->injury;
    Node *striker = add_map(arena, node_find(card, "fighters"), NULL);
    add_text(arena, striker, "name", mh_name(cx, who));
    add_text(arena, striker, "result", injury == STANDING ? NULL : MH_STATUS_NAMES[injury]);
    add_list(arena, striker, "attacks");
    return striker;
}

static void add_member(const Context *cx, Node *card, int who)
{
    Node *striker = add_striker(cx, card, who);
    if (!mh_is_standing(cx, who) || mh_fighter(cx, who)->stupid)
        return;
    Context quiet = quietly(cx);
    add_text(cx->story->arena, striker, "strike", mh_rank_told(cx->story->arena, &quiet, who));
    Foes foes;
    mh_find_foes(&quiet, who, &foes);
    Timing timing = mh_timing(&quiet, who);
    for (int i = 0; i < foes.count; i++) {
        bool has_charged = mh_has_charged(mh_fighter(cx, foes.who[i])->onset);
        for (int hand = 0; hand < mh_hand_count(cx, who); hand++) {
            Hit hit = mh_blow_at(cx, who, hand, foes.who[i]);
            int count = mh_attack_count(&quiet, who, hand) +
                        (has_charged && hand == timing.riposte_hand ? timing.ripostes : 0);
            if (count > 0)
                add_blow(cx, striker, &hit, count);
        }
    }
}

static Node *add_card(const Context *cx, Node *cards)
{
    Node *card = add_map(cx->story->arena, cards, NULL);
    add_list(cx->story->arena, card, "fighters");
    return card;
}

static void add_combat(const Context *cx, Node *cards, int member)
{
    Context quiet = quietly(cx);
    Combat combat = mh_combat_of(cx, member);
    Node *card = add_card(cx, cards);
    int order[MAX_FIGHTERS];
    mh_order_of_play(&quiet, order);
    for (int i = 0; i < mh_muster(cx)->count; i++)
        if (combat.linked[order[i]] && !mh_is_out(cx, order[i]))
            add_member(cx, card, order[i]);
}

static void add_shot(const Context *cx, Node *cards, Shot shot)
{
    if (mh_is_out(cx, shot.who) || mh_is_out(cx, shot.target))
        return;
    Hit hit = mh_hit_of_shot(cx, &shot);
    Node *card = add_card(cx, cards);
    Node *attack = add_attack(cx, add_striker(cx, card, shot.who), &hit, shot.count);
    int to_hit = mh_does(hit.weapon, FIRES_A_LINE) ? NO_ROLL : mh_max(mh_shot_needs(cx, &shot), 1);
    add_test(cx, node_find(attack, "needs"), "hit", (Query){shot.who, TO_HIT, &hit.on}, to_hit);
    add_harm(cx, attack, &hit);
    add_striker(cx, card, shot.target);
}

Node *mh_cards(const Context *cx, const Question *question, Arena *arena)
{
    Story story = story_new(arena, 0);
    Context told = quietly(cx);
    told.story = &story;
    Node *cards = new_node(arena, NODE_LIST);
    if (question->kind == QUESTION_SHOT_RESULT)
        add_shot(&told, cards, mh_shot_asked_about(question));
    else if (question->kind == QUESTION_COMBAT_RESULT)
        add_combat(&told, cards, question->about[0]);
    for (int who = 0; question->kind == QUESTION_COMBAT && who < mh_muster(cx)->count; who++)
        if (mh_combat_of(cx, who).first == who)
            add_combat(&told, cards, who);
    return cards;
}

/* NO_ROLL where that blow has no such die, and NEVER where other dice may come before the next. */
static int number_in_handful(const Context *cx, int roll, const Hit *hit)
{
    Query query = {hit->on.attacker, roll == ROLL_HIT ? TO_HIT : TO_WOUND, &hit->on};
    if (rows_may(cx, query, ~DOES(OP_ADD)) || mh_may_misfire(cx, hit->weapon))
        return NEVER;
    return roll == ROLL_HIT ? mh_to_hit(cx, hit) : mh_to_wound(cx, hit) % CANNOT_WOUND;
}

Node *mh_handful(const Context *cx, const Roll *roll, Arena *arena)
{
    const FightState *fight = mh_fight(cx);
    if (!(roll->kind == ROLL_HIT && fight->phase == PHASE_TO_HIT) &&
        !(roll->kind == ROLL_WOUND && fight->phase == PHASE_WOUNDS))
        return NULL;
    Node *dice = new_node(arena, NODE_LIST);
    for (int i = fight->next; i < fight->blow_count; i++) {
        if (mh_blows(cx)[i].attacker != roll->who + 1)
            continue;
        Hit hit = mh_hit_of(cx, &mh_blows(cx)[i]);
        int needed = number_in_handful(cx, roll->kind, &hit);
        if (needed == NEVER)
            return NULL;
        Node *die = needed == NO_ROLL ? NULL : add_map(arena, dice, NULL);
        add_text(arena, die, "target", mh_name(cx, hit.on.defender));
        add_text(arena, die, "weapon", hit.weapon->name);
        add_number(arena, die, "needed", needed);
    }
    return node_count(dice) > 0 ? dice : NULL;
}
