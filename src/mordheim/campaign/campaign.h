/*
 * The post-battle sequence (Rulebook pp. 77-105). The books have a page for each warband, with its
 * `roster` and its `members`. A member is an `entry` of the roster, with notes beside it. A stage
 * is due while a note of its name is on the page, or on a member.
 */
#ifndef MORDHEIM_CAMPAIGN_CAMPAIGN_H
#define MORDHEIM_CAMPAIGN_CAMPAIGN_H

#include "engine/campaign.h"
#include "mordheim/load/lists/market.h"
#include "mordheim/load/load.h"
#include "mordheim/state/events.h"
#include "mordheim/views/views.h"

extern const GameCampaign MH_CAMPAIGN;

/* A hero, a hired sword or a group of henchmen. */
typedef struct Member {
    Node *notes;
    Node *entry;
    const char *name;
    int count;
    int who; /* the fighter of the battle whose dice he uses, or NOBODY */
    Buyer buyer;
} Member;

/* A page of the books, with its roster loaded. It is stale once the roster has changed. */
typedef struct Band {
    Context *cx;
    Arena *arena;
    Report *report;
    Node *books, *page, *roster;
    const char *name;
    Rulebook *book;
    const Setup *setup; /* of the warband alone; NULL where nobody is left */
    const Node *list;   /* or NULL */
    Member *members;
    int count;
} Band;

#define EACH_MEMBER(member, band)             \
    for (Member * (member) = (band)->members; \
         (member) && (member) < (band)->members + (band)->count; (member)++)

/* A command: "Hans: buy sword" is Hans, "buy" and "sword". */
typedef struct Said {
    Member *member; /* or NULL */
    const char *verb, *rest;
} Said;

typedef struct Stage {
    const char *name;
    bool is_a_members;
    void (*play)(Band *band, Member *member); /* for one that needs no answer */
    void (*ask)(Band *band, Member *member, Node *question);
    /* Unless the stage `is_open`, the command is one of those that it listed. */
    bool (*answer)(Band *band, Member *member, const Said *said);
    bool is_open;
} Stage;

extern const Stage MH_FALLEN, MH_TOUGH, MH_CAPTIVE, MH_PITS; /* injuries.c, fates.c */
extern const Stage MH_SIDE_EFFECTS, MH_EXPERIENCE;           /* wear.c, experience.c */
extern const Stage MH_ADVANCE, MH_SKILL, MH_INCREASE, MH_LISTS_OF_SKILLS,
    MH_CALLING;                                                      /* advances.c */
extern const Stage MH_EXPLORATION, MH_FINDS;                         /* exploration.c */
extern const Stage MH_WYRDSTONE, MH_UPKEEP, MH_VETERANS, MH_TRADING; /* income.c, trading.c */

/* books.c */

Node *mh_open_books(const Context *cx, const Battle *battle, Report *report);
Node *mh_page_of(const Node *books, const char *side);
Node *mh_roster_in(const Context *cx, const Node *books, int side, Arena *arena);

/* band.c */

/* With no page yet. False on failure. */
bool mh_begin_band(Band *band, Context *cx, Node *books, Report *report);

bool mh_load_band(Band *band);

/* Another page of the same books. */
bool mh_load_other(const Band *band, const char *side, Band *other);

/* A scenario with the battle's rules and no sides; and a side of it, with one of these each. */
Node *mh_empty_scenario(const Band *band);
Node *mh_add_side(Arena *arena, Node *scenario, const Node *roster, const Node *entry);

/* A scenario of one side, whose warnings were given before the battle. NULL on failure. */
const Setup *mh_load_alone(const Band *band, Node *scenario);

/* A number that is left out while it is 0. */
void mh_set(const Band *band, Node *map, const char *key, int number);
void mh_add(const Band *band, Node *map, const char *key, int amount);

/* The list under that key, which is made if need be. */
Node *mh_list_in(const Band *band, Node *map, const char *key);

/* Tells it, with the dice that were rolled since the last telling. `member` may be NULL. */
PRINTF_LIKE(4)
void mh_note(const Band *band, int event, const Member *member, const char *format, ...);

int mh_roll_dice(const Band *band, int roll, const Member *member, int count);

/* NULL for NULL. */
Member *mh_member_with(const Band *band, const Node *notes);

/* He fought the battle, and was not put out of action. */
bool mh_stayed_in(const Member *member);

Member *mh_leader_of(const Band *band);
int mh_heroes_of(const Band *band);
int mh_warriors_of(const Band *band); /* without its hired swords */
bool mh_is_of(const Band *band, const char *list);

/* By a member other than `but`, which may be NULL, or by one of the models of his group. */
bool mh_is_name_taken(const Band *band, const char *name, const Member *but);

/* Adds a member, under a name that no other has, and gives his notes. */
Node *mh_enrol(const Band *band, Node *entry, const char *name);

/* One model of his leaves the roster, with its gear. */
void mh_strike_off(const Band *band, Member *member);

/* belongings.c */

/* By his entry, his type or a tag, even if it does nothing in a fight. */
int mh_owns(const Band *band, const Member *member, const char *name);

/* Its rows go into his profile where they belong there. */
void mh_gain(const Band *band, Member *member, const char *key, const char *name);

/* Of one of the `effects` that his entry lists. */
const char *mh_effect_name(const Node *effect);

/* False if his entry does not list it. */
bool mh_lose(const Band *band, Member *member, const char *name);

/* The line of this list that names it, or NULL. */
Node *mh_line_for(const Band *band, const Node *list, const char *name);

/* The names of all that could be taken from him. */
Node *mh_gear_of(const Band *band, const Member *member);
Node *mh_strip(const Band *band, Member *member);

void mh_alter(const Band *band, Member *member, int characteristic, int amount);

/* How much of a characteristic he owes to his mutations. */
int mh_mutated_by(const Band *band, const Member *member, int characteristic);

/* A new list, with a line for each item. */
Node *mh_tidy_lines(const Band *band, const Node *lines);

/* Gives each item of his lists a line to itself, and puts into his profile what belongs there. */
void mh_tidy_entry(const Band *band, int who, Node *entry);

/* questions.c */

PRINTF_LIKE(3) void mh_ask(const Band *band, Node *question, const char *format, ...);

/* `actor` and `item` may be NULL. The first offer is the usual one, unless another is made so. */
Node *mh_offer(const Band *band, Node *question, const Member *actor, const char *verb,
               const char *item);
void mh_make_usual(const Band *band, Node *question, const Node *offer);
void mh_remark_on(const Band *band, Node *offer, const char *note);

/* injuries.c */

void mh_suffer(Band *band, Member *hero, int d66);
int mh_roll_d66(const Band *band, const Member *hero);
void mh_die(Band *band, Member *member, const char *how);
Stake mh_stake_of(const Context *cx, int who, Arena *arena);

/* experience.c */

bool mh_can_learn(const Band *band, const Member *member);
void mh_award(const Band *band, Member *member, int points, const char *why);
void mh_find_leader(Band *band);

/* advances.c */

bool mh_may_raise(const Band *band, const Member *member, int characteristic);

/* A spell that he does not know, by the die. False if he knows them all. */
bool mh_learn_spell(const Band *band, Member *member, const char *list);
const char *mh_magic_of(const Band *band, const Member *member);

/* wares.c */

/* A piece of gear or a skill, even one that does nothing in a fight; or NULL. */
const Item *mh_ware_named(const Band *band, const char *name);

/* "2 swords" is 2, and leaves "swords". */
int mh_take_count(const Band *band, const char **name);

/* The names of all gear that has a price, or of all skills that can be learnt. */
Node *mh_wares(const Band *band, bool of_skills);

/* What 2D6 must make for him, who may be NULL, to find it; or 0 where it is common. */
int mh_rarity(const Band *band, const Member *member, const Item *item);
int mh_roll_price(const Band *band, const Member *member, const Item *item);

/* trading.c */

/* Takes it from the treasury, or refuses. */
bool mh_pay(const Band *band, int gold, const char *what);

/* gear.c */

const char *mh_why_not_take(const Band *band, const Member *member, const Item *item);
bool mh_buy(Band *band, const Said *said);

/* To him, or with NULL to the stash. A map is rolled for, and a wardog joins the warband. */
void mh_deliver(const Band *band, Member *member, const Item *item);
void mh_offer_gear(Band *band, Node *question);
bool mh_deal_in_gear(Band *band, const Said *said, bool *is_known);

/* hiring.c */

void mh_offer_recruits(Band *band, Node *question);
bool mh_hire(Band *band, const Said *said);
bool mh_recruit(Band *band, const Said *said);

/* income.c */

/* Wyrdstone is sold once, and only after exploration. */
void mh_offer_to_sell(const Band *band);

/* amendments.c: what the players add at any time. False where it is no such verb. */

bool mh_is_amendment(const char *verb);
bool mh_amend(Band *band, const Said *said);

/* trials.c */

Node *mh_trials(Band *band, const Node *question, const Member *only);

#endif
