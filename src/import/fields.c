/* What people write over their columns and before their lists, and where each goes in an entry. */
#include "import/fields.h"

#include "import/armour_points.h"
#include "import/items.h"

static const char *const SPELLINGS[FIELDS] = {
    [FIELD_NAME] = "name|names|fighter|warrior|model|creature|monster|npc|character|unit|profile|"
                   "hero|nom|nazwa|imie|nome|hero name|fighter name|model name|unit name|warrior "
                   "name|creature name",
    [FIELD_TYPE] = "type|class|role|rank|career|profession|race|species|carriere|profesja|rasa|"
                   "carriera|razza|tipo|typ",
    [FIELD_COUNT] = "count|no|n|nr|num|number|qty|quantity|amount|models|group size|no of models|"
                    "number of models|nb|nombre|qte|quantite|liczba|ilosc|numero|quantita",
    [FIELD_EXPERIENCE] = "xp|exp|experience",
    [FIELD_IDLE] =
        "cost|gc|gold|price|points|pts|total|total cost|rating|"
        "sex|gender|age|height|weight|hair|eyes|"
        "description|source|page|id|cout|prix|opis|skill lists|skilllists|slaughter margin",
    [FIELD_NOTES] = "notes|note|comment|comments",
    [FIELD_WEAPONS] =
        "weapons|weapon|weapon s|melee|ranged|melee weapons|ranged weapons|missile weapons|"
        "close combat weapons|main hand|off hand|armes|arme|bron|uzbrojenie|armi|arma",
    [FIELD_ARMOUR] = "armour|armor|armure|armures|zbroja|pancerz|armatura",
    [FIELD_ARMOUR_POINTS] = "armour points|armor points|ap|points d armure|pa|punkty zbroi|pz|"
                            "punkty pancerza|punti armatura|punti di armatura",
    [FIELD_EQUIPMENT] =
        "equipment|gear|items|wargear|kit|trappings|possessions|weapons armour|weapons armor|"
        "weapons and armour|weapons and armor|misc|equipement|dotations|dotation|"
        "wyposazenie|ekwipunek|equipaggiamento|ferri del mestiere",
    [FIELD_SKILLS] = "skills|skill|competences|umiejetnosci|abilita",
    [FIELD_TALENTS] =
        "talents|talent|traits|mutations|chaos mutations|injuries|abilities|skills talents|"
        "skills and talents|zdolnosci|talenti",
    [FIELD_RULES] = "special rules|special rule|rules|special|skills rules|skills and rules|skills "
                    "special rules|"
                    "regles speciales|regles|zasady specjalne|regole speciali",
    [FIELD_SPELLS] = "spells|spell|prayers|sorts|czary|zaklecia|incantesimi",
};

Topic field_named(const Key *key)
{
    /* "Weapon 2" and "Skill 3" are columns too. */
    Key plain = *key;
    size_t length = strlen(plain.text);
    if (length > 2 && is_digit(plain.text[length - 1]))
        plain.text[length - 1 - (plain.text[length - 2] == ' ')] = '\0';
    for (int field = FIELD_NAME; field < FIELDS; field++)
        if (key_is(is_list_field((Topic)field) ? &plain : key, SPELLINGS[field]))
            return (Topic)field;
    return NO_FIELD;
}

static bool set_whole_number(Roster *roster, Node *entry, const char *key, const char *text,
                             int line)
{
    size_t length = strlen(text);
    bool times_after = text[length - 1] == 'x' || text[length - 1] == 'X';
    Token value = value_of(arena_copy_n(roster->arena, text + (*text == 'x'),
                                        length - (size_t)(times_after || *text == 'x')));
    if (value.kind == TOKEN_NUMBER && !value.has_more)
        set_number(roster, entry, key, value.number);
    else if (value.kind != TOKEN_DASH)
        return bad_line(roster->report, roster->file, line,
                        "%s: the %s must be a whole number, not \"%.40s\"",
                        node_text(entry, "name"), key, text);
    return true;
}

static bool add_mordheim_field(Roster *roster, Node *entry, Topic field, const char *text, int line)
{
    Token save = value_of(text);
    switch (field) {
    case FIELD_TYPE:
        if (text_is(text, "hero|heroes|heros|henchman|henchmen"))
            set_hero(roster, entry, text_is(text, "hero|heroes|heros"));
        else
            set_text(roster, entry, "type", bare_text(roster->arena, text, text + strlen(text)));
        return true;
    case FIELD_EXPERIENCE:
        return set_whole_number(roster, entry, "experience", text, line);
    case FIELD_ARMOUR:
    case FIELD_ARMOUR_POINTS:
        if (save.kind == TOKEN_NUMBER && save.number >= 2 && save.number <= 6)
            set_number(roster, entry, "save", save.number);
        return add_items(roster, entry, "armour", text, line);
    case FIELD_WEAPONS:
    case FIELD_EQUIPMENT:
        return add_items(roster, entry, "weapons", text, line);
    default:
        return !is_list_field(field) || add_items(roster, entry, "skills", text, line);
    }
}

bool add_field(Roster *roster, Node *entry, Topic field, const char *text, int line)
{
    static const char *const LISTS[FIELDS] = {
        [FIELD_WEAPONS] = "weapons", [FIELD_EQUIPMENT] = "trappings", [FIELD_SKILLS] = "skills",
        [FIELD_TALENTS] = "talents", [FIELD_RULES] = "talents",       [FIELD_SPELLS] = "spells"};
    if (text[strspn(text, " \t\n")] == '\0')
        return true;
    if (field == FIELD_NOTES)
        leave_unread(roster, entry, "notes", text);
    if (field == FIELD_COUNT)
        return set_whole_number(roster, entry, "count", text, line);
    if (roster->language->layout == &MORDHEIM_LAYOUT)
        return add_mordheim_field(roster, entry, field, text, line);
    if (field == FIELD_ARMOUR)
        return add_wfrp_armour(roster, entry, text, line);
    if (field == FIELD_ARMOUR_POINTS) {
        note_words_among_points(roster, entry, text);
        return set_armour_points(roster, entry, text, line);
    }
    return LISTS[field] == NULL || add_items(roster, entry, LISTS[field], text, line);
}

void note_bands_rules(Roster *roster, const Node *member)
{
    const char *key = member->key != NULL ? member->key : "";
    Key plain = key_of(key, strlen(key));
    if (field_named(&plain) < FIELD_SKILLS && !key_is(&plain, "warband rules|faction rules"))
        return;
    leave_unread(roster, NULL, key, member->text);
    EACH_NODE (rule, member)
        leave_unread(roster, NULL, key,
                     rule->key != NULL ? rule->key
                     : rule->count > 0 ? node_text(rule, "name")
                                       : rule->text);
}
