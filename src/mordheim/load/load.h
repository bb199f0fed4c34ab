/* Reading a scenario's warriors, their gear and their orders. */
#ifndef MORDHEIM_LOAD_LOAD_H
#define MORDHEIM_LOAD_LOAD_H

#include "mordheim/rolls/grip.h"
#include "mordheim/state/stats.h"
#include "text/read.h"

extern const char *const MH_CHARACTERISTICS[];

bool mh_load(Setup *setup, Report *report);
bool mh_fold(Setup *setup);

/* profile.c */

/* A fighter's `profile` as a map of every characteristic. A rolled Movement is a text: "2D6". */
Node *mh_profile_node(Arena *arena, const Node *fighter, Report *report);

/* The nearest value that a profile can hold. */
int mh_within_limits(int characteristic, int value);

/* Sets his profile and Movement, and `printed_save` if the profile has one. */
bool mh_read_profile(Arena *arena, const Node *fighter, Warrior *warrior, int *printed_save,
                     Report *report);

typedef struct Loader {
    Setup *setup;
    Muster *muster;
    Arena *arena;
    Report *report;
    Rulebook *book;
} Loader;

/* For asking the rows of a warrior who has no state yet. */
static inline Context mh_loading(const Loader *loader)
{
    return (Context){.setup = loader->setup, .own = loader->muster};
}

/* lookup.c */

/* The item of this name, in any spelling that Fray or the scenario knows; or NULL. */
const Item *mh_item_named(Rulebook *book, const char *name);
const Definition *mh_find_definition(Rulebook *book, const char *name);

/* Fray's own, whatever the club has defined. */
const Item *mh_built_in(Rulebook *book, MordheimSection section, const char *plain);
bool mh_is_built_in(const Item *item, const char *name);

/* The one item that a roster's slip of the pen can only have meant, or NULL. */
const Item *mh_item_nearly_named(Rulebook *book, const char *name, bool is_skill);

/* Fails, with the nearest name. */
bool mh_unknown_item(Rulebook *book, const Node *at, const char *what, const char *name);

/* Each takes a plain name. */
bool mh_has_no_effect(const char *plain);
bool mh_is_known_unmodelled(const char *plain);

/* wording.c */

/* "+1 WS", "T-1", "+1 Attack". */
bool mh_is_advance(Arena *arena, const char *text);

/* The names that one line of a list stands for, or NULL where it is to be read as it is. */
const Node *mh_names_within(Rulebook *book, const Node *at);

/* kit.c */

/* His own of that name, which has his rows; or NULL. */
const Item *mh_carried(const Warrior *warrior, const Item *item);

/* Sets his items and all that they give him but his hands. */
bool mh_read_kit(const Loader *loader, int who);

/* innate.c */

/* Gives him the tags of his type, rank and warband, and notes a type that is unknown. */
bool mh_give_tags(const Loader *loader, int who);

/* Whether his type comes with a dagger, which he can never part with (Errata p. 14). */
bool mh_has_free_dagger(const Loader *loader, int who);

/* Rosters write "Wizard" for a priest too, and that does not make him one. */
bool mh_is_priests_label(const Loader *loader, int who, const Item *item);

/* Gives him an item that is `used as: profile`, less what his printed profile has in it. */
bool mh_change_profile(const Loader *loader, int who, const Item *item, const Node *at);

/* He has his type's own profile, or with no type the one that Fray gives by default. */
bool mh_has_first_profile(const Loader *loader, int who);

/* The names of the rules that come with his type. `is_armed`: he lists a melee weapon. */
const Node *mh_rules_of_his_type(const Loader *loader, int who, bool is_armed);

/* spells.c */

typedef struct SpellList {
    bool is_expected; /* it stands under `spells` */
    const Item *spells[MAX_SPELLS + 1];
    int count;
    const Item *label; /* wizard or priest, where it names no spell */
    Node *unknown;     /* the other names in it */
} SpellList;

/* Reads such as "Wizard (Zzap! [-1], Clubba)" or "3 Soulfire 9+". False if it is about no magic. */
bool mh_scan_spells(const Loader *loader, int who, const Node *at, SpellList *list);

/* Once he has his kit: tags a caster, and notes what is not known of his magic. */
bool mh_know_magic(const Loader *loader, int who);

/* Once all have theirs: room for what spells leave on anybody; and what the turn must look for. */
bool mh_allow_spells(const Loader *loader);
void mh_fold_magic(const Setup *setup, Muster *muster);

/* hatred.c */

/* The rule that such as "Hatred (Orcs)" stands for, or NULL. */
const Item *mh_hatred_named(Rulebook *book, const Node *at);

/* Once all have their tags: finds whom each such rule means. */
bool mh_find_the_hated(const Loader *loader);

/* doses.c: once he has his tags; once he is armed; and once all are. */
bool mh_take_drugs(const Loader *loader, int who);
bool mh_use_vials(const Loader *loader, int who);
bool mh_allow_gear_effects(const Loader *loader);

/* hands.c */

Pistols mh_pistols_of(const Warrior *warrior, const Item *another);

/* Has him use that many of the pistol in a first round, as far as his hands allow. */
void mh_draw_pistols(Warrior *warrior, const Item *pistol, int count);

/* Sets his hands and saves. `printed_save` is 0 where there is none. */
bool mh_arm(const Loader *loader, int who, int printed_save);

/* extras.c: after his hands. */
bool mh_read_extras(const Loader *loader, int who);

/* first_round.c */

/* Once every warrior has his rows: whose attacks may fall in several steps, and the state for it.
 */
void mh_allow_for_bouts(const Loader *loader);

/* Unless `wield` says, he fires as many pistols in a first round as should wound the most. */
bool mh_choose_pistols(const Context *scratch, int who, Warrior *warrior);

/* orders.c */
bool mh_read_orders(const Loader *loader, int who);

/* specials.c */

/* Once all have their kit: what one gives to his warband, and room for traps. */
bool mh_load_specials(const Loader *loader);

/* Once all are deployed: moves those who infiltrate. */
void mh_infiltrate(const Loader *loader);

/* Notes which sides need the phases for whims and moods. */
void mh_fold_specials(const Setup *setup, Muster *muster);

/* spell_keys.c */

extern const char *const MH_SPELL_KEYS[];
bool mh_read_spell(Rulebook *book, Definition *definition, Item *item);

/* What its keys say, after its difficulty and range. */
void mh_describe_spell(const Item *item, Text *out);

#endif
