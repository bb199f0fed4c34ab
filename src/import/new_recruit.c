/*
 * A New Recruit export is a tree of `selections`. A model has a profile, with its advances already
 * in it, and its gear is counted for its whole group. Names may be translated, but ids are not.
 */
#include "import/items.h"
#include "import/readers.h"
#include "text/read.h"

/* The `typeId` of each characteristic, in the order of MORDHEIM_LAYOUT. */
static const char *const TYPE_IDS[] = {
    "2a0bcc4c-8266-418f-13d6-a6b44def5e92", "d5aca8ba-0204-b324-b976-c2b536e09924",
    "5b4d181b-23ae-5ed7-9262-c1d2f79246a8", "7f1f0a4d-68dc-b0df-5703-c4d0d91a93b9",
    "54f4796b-dedb-c296-8b1a-ff7f8043293a", "3172c8dc-ebe4-0c40-72ab-8fd0076b9442",
    "a6fd52b0-be0a-655e-6314-87b392c9c90e", "bf393c37-9d10-fc85-c147-62b1c01a89fe",
    "e234eaea-a02a-2fb7-3e1f-605392aabb89"};

#define SKILL_WORDS                                                             \
    "skills|skill|competences|rules|regles|injury|injuries|blessure|blessures|" \
    "mutations|spells|magic|magie|prayers|prieres|sorts|abilities"
#define GROUP_WORDS                                                                 \
    SKILL_WORDS "|equipment|equipement|weapons|armes|miscellaneous|divers|options|" \
                "increases|augmentations|advances"
#define BOOKKEEPING \
    "treasury|magot|tresor|tresorerie|stash|gold|wyrdstone|malepierre|rating|configuration"
#define ARMOUR_WORDS "armour|armor|armure|helmet|casque|shield|bouclier|buckler|rondache"

/* Gives the language where this is a model's profile, or else NULL. */
static const Language *read_values(const Node *printed, Profile *profile)
{
    Key names[MOST_CHARACTERISTICS];
    int count = 0, known = 0, found = 0;
    const Node *characteristics = node_get(printed, "characteristics");
    EACH_NODE (value, characteristics)
        if (count < COUNT_OF(names))
            names[count++] = key_of(node_text(value, "name"), strlen(node_text(value, "name")));
    const Language *language = language_of(names, count, &known);
    if (known < 7 || language->layout != &MORDHEIM_LAYOUT)
        language = MORDHEIM_ENGLISH;
    *profile = (Profile){0};
    EACH_NODE (value, characteristics) {
        Key name = key_of(node_text(value, "name"), strlen(node_text(value, "name")));
        int index = names_find(NAMES_OF(TYPE_IDS), node_text(value, "typeId"));
        index = index >= 0 ? index : characteristic_in(language, &name);
        if (index >= 0)
            profile->values[index] =
                value_of(node_text(value, node_get(value, "$text") ? "$text" : "value"));
        found += index >= 0;
    }
    return found >= MORDHEIM_SAVE ? language : NULL;
}

static bool is_model_profile(const Node *printed)
{
    Profile profile;
    return read_values(printed, &profile) != NULL &&
           !has_word(node_text(printed, "name"),
                     "max|maximum|maximums|maxima|maximal|maximales|maxi");
}

/* His own is the one of his name, or else the first. */
static const Node *own_profile(const Node *selection)
{
    const Node *first = NULL;
    EACH_NODE (printed, node_get(selection, "profiles")) {
        bool is_his = same_name(node_text(printed, "name"), node_text(selection, "name"));
        if (is_his && read_values(printed, &(Profile){0}) != NULL)
            return printed;
        if (first == NULL && is_model_profile(printed))
            first = printed;
    }
    return first;
}

static const Node *profile_below(const Node *selection)
{
    const Node *found = own_profile(selection);
    EACH_NODE (child, node_get(selection, "selections"))
        found = found != NULL ? found : profile_below(child);
    return found;
}

static bool read_number(Roster *roster, const Node *selection, int *number)
{
    *number = 1;
    return read_int(node_get(selection, "number"), 0, 100000, number, roster->report);
}

/* "+1 E", "1+ CT", "-1 WS". */
static bool is_advance(const char *name)
{
    Token amount = first_token(name, 0);
    Token what = next_token(&amount);
    bool is_one = strspn(amount.start, "+-123") == 2 && amount.end - amount.start == 2;
    return is_one && is_characteristic(&what.key);
}

static bool add_copies(Roster *roster, Node *entry, const char *list, const char *name,
                       const Node *selection)
{
    int number = 1, models = node_int(entry, "count");
    if (!read_number(roster, selection, &number))
        return false;
    int each = models > 0 && number > models ? number / models : number > 0;
    if (models > 0 && number > 1 && number % models != 0)
        warn_at(roster->report, selection, "%s: %d of \"%s\" among %d models is read as %d each",
                node_text(entry, "name"), number, name, models, each);
    for (int i = 0; i < each && i < 9; i++)
        if (!add_item(roster, entry, list, name, selection->line))
            return false;
    return true;
}

static bool is_gear(const Node *selection)
{
    EACH_NODE (printed, node_get(selection, "profiles"))
        if (has_word(node_text(printed, "typeName"), "weapon|weapons|arme|armes|" ARMOUR_WORDS))
            return true;
    return false;
}

/* A rule such as Burn the Witch brings the general one of hatred along, to be looked up. */
static bool is_only_for_reference(const Node *rule, const Node *rules)
{
    EACH_NODE (other, text_is(node_text(rule, "name"), "hatred|haine") ? rules : NULL)
        if (other != rule &&
            has_word(node_text(other, "name"), "witch|hate|hates|hatred|enmity|grudge"))
            return true;
    return false;
}

static bool add_listed_rules(Roster *roster, Node *entry, const Node *rules)
{
    EACH_NODE (rule, rules)
        if (!is_only_for_reference(rule, rules) &&
            !add_item(roster, entry, "skills", node_text(rule, "name"), rule->line))
            return false;
    return true;
}

/* One further rule inside a skill or an injury is what it gives. Of several, only one may hold. */
static bool add_inner_rules(Roster *roster, Node *entry, const Node *selection)
{
    const Node *rules = node_get(selection, "rules");
    const char *own = node_text(selection, "name");
    int others = 0;
    EACH_NODE (rule, rules)
        others += !same_name(node_text(rule, "name"), own);
    EACH_NODE (rule, rules) {
        const char *name = node_text(rule, "name");
        if (same_name(name, own) || is_only_for_reference(rule, rules))
            continue;
        if (others > 1 ||
            !has_word(node_text(selection, "group"), "injury|injuries|blessure|blessures"))
            leave_unread(roster, entry, own, name);
        else if (!add_item(roster, entry, "skills", name, rule->line))
            return false;
    }
    return true;
}

static bool add_selection(Roster *roster, Node *entry, const Node *selection, bool is_skill)
{
    const char *name = node_text(selection, "name");
    const Node *children = node_get(selection, "selections");
    int number = 0;
    if (text_is(name, "experience|xp|exp")) {
        int models = node_int(entry, "count");
        bool is_read = read_number(roster, selection, &number);
        set_number(roster, entry, "experience",
                   models > 0 && number % models == 0 ? number / models : number);
        return is_read;
    }
    bool is_group =
        !is_gear(selection) &&
        (node_count(children) > 0
             ? has_word(name, GROUP_WORDS) || text_is(name, "armour|armor|armure|armures")
             : text_is(name, GROUP_WORDS
                       "|characteristic increases|serious injury|serious injuries|armour|armor"));
    is_skill = is_skill || (is_group && has_word(name, SKILL_WORDS)) ||
               has_word(node_text(selection, "group"), SKILL_WORDS);
    EACH_NODE (child, children) {
        const char *make = node_text(child, "name");
        if (!is_group && text_is(make, "gromril|ithilmar|gromril weapon|ithilmar weapon"))
            name = arena_format(roster->arena, "%.*s %.200s", (int)strcspn(make, " "), make, name);
        else if (!add_selection(roster, entry, child, is_skill))
            return false;
    }
    const char *list = is_skill ? "skills" : has_word(name, ARMOUR_WORDS) ? "armour" : "weapons";
    return (is_group || is_advance(name) || add_copies(roster, entry, list, name, selection)) &&
           (!is_skill || add_inner_rules(roster, entry, selection));
}

static bool add_rules(Roster *roster, Node *entry, const Node *model, const Node *own)
{
    if (!add_listed_rules(roster, entry, node_get(model, "rules")))
        return false;
    EACH_NODE (printed, node_get(model, "profiles")) {
        bool is_other =
            printed != own && (is_model_profile(printed) || !read_values(printed, &(Profile){0}));
        if (is_other &&
            !add_item(roster, entry, "skills", node_text(printed, "name"), printed->line))
            return false;
    }
    EACH_NODE (category, node_get(model, "categories"))
        if (has_word(node_text(category, "name"), "heroes|hero|heros|hired|francs"))
            set_hero(roster, entry, true);
        else if (has_word(node_text(category, "name"), "henchmen|henchman|hommes"))
            set_hero(roster, entry, false);
    return true;
}

static bool read_model(Roster *roster, const Node *model, const Node *printed)
{
    Profile profile;
    roster->language = read_values(printed, &profile);
    const char *type = node_text(model, "name"), *own_name = node_text(model, "customName");
    Node *entry = add_entry(roster, *own_name != '\0' ? own_name : type, model->line);
    int count = 1;
    if (entry == NULL || !read_number(roster, model, &count))
        return false;
    set_number(roster, entry, "count", count);
    set_text(roster, entry, "type", type);
    leave_unread(roster, entry, "notes", node_text(model, "customNotes"));
    if (!set_profile(roster, entry, &profile))
        return false;
    EACH_NODE (selection, node_get(model, "selections"))
        if (!add_selection(roster, entry, selection, false))
            return false;
    return add_rules(roster, entry, model, printed);
}

static bool is_model(const Node *selection)
{
    return text_is(node_text(selection, "type"), "model");
}

/* A model under one who has a profile of his own, and with another, is his mount or his pet. */
static int members_of(const Node *unit)
{
    const Node *shared = own_profile(unit);
    int members = 0;
    EACH_NODE (child, node_get(unit, "selections")) {
        const Node *own = is_model(child) ? own_profile(child) : NULL;
        members +=
            is_model(child) && (shared == NULL || own == NULL ||
                                same_name(node_text(own, "name"), node_text(shared, "name")));
    }
    return members;
}

static bool read_member(Roster *roster, const Node *model, const Node *shared)
{
    const Node *printed = profile_below(model);
    printed = printed != NULL ? printed : shared;
    if (printed != NULL) {
        Attempt attempt = attempt_begin(roster);
        return attempt_end(roster, &attempt, read_model(roster, model, printed));
    }
    return bad_input(roster->report, model,
                     "\"%.60s\" has no profile of M, WS, BS, S, T, W, I, A and "
                     "Ld: is this a Mordheim list?",
                     node_text(model, "name"));
}

static void leave_to_nobody(Roster *roster, const Node *selection)
{
    warn_at(roster->report, selection, "\"%.60s\" belongs to no one model, and is left out",
            node_text(selection, "name"));
    leave_unread(roster, NULL, NULL, node_text(selection, "name"));
}

static bool is_hired(const Node *selection)
{
    EACH_NODE (category, node_get(selection, "categories"))
        if (has_word(node_text(category, "name"), "hired|francs|dramatis"))
            return true;
    return false;
}

/* A unit may hold the profile and the gear for its models. */
static bool read_unit(Roster *roster, const Node *unit, int members)
{
    const Node *shared = own_profile(unit);
    EACH_NODE (child, node_get(unit, "selections"))
        if (is_model(child) && !read_member(roster, child, shared))
            return false;
    EACH_NODE (child, node_get(unit, "selections"))
        if (!is_model(child) && members > 1)
            leave_to_nobody(roster, child);
        else if (!is_model(child) && !add_selection(roster, roster->entries->last, child, false))
            return false;
    return members > 1 || add_rules(roster, roster->entries->last, unit, shared);
}

/* What has no profile and holds no models is not a fighter. The rules of a force are its members'.
 */
static bool read_forces(Roster *roster, const Node *parent)
{
    EACH_NODE (selection, node_get(parent, "selections")) {
        int members = is_model(selection) ? 0 : members_of(selection);
        bool is_one =
            text_is(node_text(selection, "type"), "model|unit") || own_profile(selection) != NULL;
        Node *last = roster->entries != NULL ? roster->entries->last : NULL;
        if (members > 0 ? !read_unit(roster, selection, members)
                        : is_one && !read_member(roster, selection, NULL))
            return false;
        if (members == 0 && !is_one && !has_word(node_text(selection, "name"), BOOKKEEPING))
            leave_unread(roster, NULL, NULL, node_text(selection, "name"));
        Node *first = last != NULL              ? last->next
                      : roster->entries != NULL ? roster->entries->first
                                                : NULL;
        for (Node *entry = first; entry != NULL && !is_hired(selection); entry = entry->next)
            if (!add_listed_rules(roster, entry, node_get(parent, "rules")))
                return false;
    }
    EACH_NODE (force, node_get(parent, "forces"))
        if (!read_forces(roster, force))
            return false;
    return true;
}

bool read_new_recruit(Roster *roster, const Node *list)
{
    roster->name = node_text(list, "name");
    roster->warband = node_text(node_first(node_get(list, "forces")), "catalogueName");
    return read_forces(roster, list);
}
