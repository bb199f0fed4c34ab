/* Listing a club's definitions, and finding any definition by its name. */
#include "engine/rows/rulebook.h"

#include <string.h>

#include "engine/game.h"
#include "text/read.h"

enum { MOST_SECTIONS = 24 };

const Section EFFECTS_SECTION = {"effects", .is_personal = true, .is_apart = true,
                                 .may_last = true};
const Section EVERYBODY_SECTION = {"everybody", .is_personal = true, .is_apart = true};

const char *rulebook_intern(Rulebook *book, const char *name)
{
    const char *plain = plain_name(book->arena, name);
    const char *known = lookup_get(&book->interned, plain);
    if (!known)
        lookup_put(&book->interned, plain, (void *)plain);
    return known ? known : plain;
}

const Section *rulebook_section(const Rulebook *book, const char *name)
{
    for (int i = 0; i < book->words->section_count; i++)
        if (strcmp(book->words->sections[i].name, name) == 0)
            return &book->words->sections[i];
    return strcmp(name, EFFECTS_SECTION.name) == 0 ? &EFFECTS_SECTION : NULL;
}

static bool refuse_circle(const Rulebook *book, const Definition *again)
{
    Text circle = {.arena = book->arena};
    bool is_in_it = false;
    for (int i = 0; i < book->depth; i++) {
        is_in_it = is_in_it || book->reading[i] == again;
        if (is_in_it)
            text_format(&circle, "%.80s, ", book->reading[i]->name);
    }
    return bad_input(book->report, again->node,
                     "these rules name each other in a circle: %sand %.80s again",
                     text_string(&circle), again->name);
}

static const Definition *once_read(Rulebook *book, Definition *definition)
{
    if (definition->progress == READ)
        return definition;
    if (definition->progress == BEING_READ) {
        refuse_circle(book, definition);
        return NULL;
    }
    if (book->depth == MAX_RULE_DEPTH) {
        bad_input(book->report, book->reading[0]->node,
                  "%.80s is over the limit of %d rules that each name the next",
                  book->reading[0]->name, MAX_RULE_DEPTH);
        return NULL;
    }
    book->reading[book->depth++] = definition;
    definition->progress = BEING_READ;
    int club_seen = book->club_seen;
    book->club_seen = book->club_count;
    bool is_sound = definition_read(book, definition);
    book->club_seen = club_seen;
    book->depth--;
    definition->progress = is_sound ? READ : NOT_READ;
    return is_sound ? definition : NULL;
}

const Definition *rulebook_built_in(Rulebook *book, const DataEntry *entry)
{
    Definition **slot = &book->built_in[entry->number];
    if (!*slot) {
        *slot = ARENA_NEW(book->arena, Definition, 1);
        if (!*slot)
            return NULL;
        **slot = (Definition){entry->name, rulebook_section(book, entry->section), entry->node,
                              .is_built_in = true};
    }
    return once_read(book, *slot);
}

static const char *club_key(Arena *arena, const Section *section, const char *plain)
{
    return section && section->is_apart ? arena_format(arena, "%s:%s", section->name, plain)
                                        : plain;
}

static bool is_sought(const Section *section, const Section *sought)
{
    return sought ? section == sought : section && !section->is_apart;
}

/* A definition that names itself means the built-in one that it replaces. */
static bool is_seen(const Rulebook *book, const Definition *own)
{
    return own - book->club < book->club_seen &&
           !(book->depth > 0 && book->reading[book->depth - 1] == own);
}

const Definition *rulebook_find_in(Rulebook *book, const Section *section, const char *plain)
{
    const Data *data = book->words->data;
    if (book->report->status != FRAY_DONE)
        return NULL;
    Definition *own = book->club_count
                          ? lookup_get(&book->club_by_name, club_key(book->arena, section, plain))
                          : NULL;
    if (own && is_sought(own->section, section) && is_seen(book, own))
        return once_read(book, own);
    for (const DataEntry *entry = NULL; (entry = data_next(data, plain, entry)) != NULL;)
        if (is_sought(rulebook_section(book, entry->section), section))
            return rulebook_built_in(book, entry);
    return NULL;
}

const Definition *rulebook_find(Rulebook *book, const char *plain)
{
    const Definition *found = rulebook_find_in(book, NULL, plain);
    const DataEntry *spelling = found ? NULL : data_find(book->words->data, "spellings", plain);
    return spelling ? rulebook_find_in(book, NULL, plain_name(book->arena, spelling->node->text))
                    : found;
}

const char *rulebook_respelled(const Rulebook *book, const char *name)
{
    const Node *ours = node_get(book->spellings, name);
    return ours ? ours->text : name;
}

/* `is_listed` picks the sections. */
static Names names_where(const Rulebook *book, bool (*is_listed)(const Section *, const Section *),
                         const Section *sought)
{
    const Data *data = book->words->data;
    const char **names = ARENA_NEW(book->arena, const char *, data->count + book->club_count + 1);
    int count = 0;
    bool is_wanted = false;
    for (int i = 0; names && i < data->count; i++) {
        if (i == 0 || data->entries[i].section != data->entries[i - 1].section)
            is_wanted = is_listed(rulebook_section(book, data->entries[i].section), sought);
        if (is_wanted)
            names[count++] = data->entries[i].name;
    }
    for (int i = 0; names && i < book->club_count; i++)
        if (is_listed(book->club[i].section, sought))
            names[count++] = book->club[i].name;
    return (Names){names, sizeof *names, count};
}

Names rulebook_names(const Rulebook *book, const Section *section)
{
    return names_where(book, is_sought, section);
}

static Names names_and_spellings(const Rulebook *book)
{
    const Data *data = book->words->data;
    Names things = rulebook_names(book, NULL);
    const char **names = ARENA_NEW(book->arena, const char *, things.count + data->count);
    int count = 0;
    for (; names && count < things.count; count++)
        names[count] = names_at(things, count);
    EACH_ENTRY (spelling, data, "spellings")
        if (names)
            names[count++] = spelling->name;
    return (Names){names, sizeof *names, count};
}

Definitions rulebook_all(Rulebook *book)
{
    Names names = book ? rulebook_names(book, NULL) : (Names){0};
    Definitions all = {book ? ARENA_NEW(book->arena, const Definition *, names.count + 1) : NULL};
    for (int i = 0; all.items && i < names.count; i++) {
        const Definition *definition =
            rulebook_find(book, plain_name(book->arena, names_at(names, i)));
        /* One of the club's that replaces a built-in is listed once, under its own name. */
        if (definition && definition->name == names_at(names, i))
            all.items[all.count++] = definition;
    }
    return all;
}

static bool holds_rules(const Section *section, const Section *unused)
{
    (void)unused;
    return section && section != &EVERYBODY_SECTION && (section->is_personal || section->is_apart);
}

/* A weapon's property goes before the weapon of the same name. */
static const Definition *find_rule(Rulebook *book, const char *name)
{
    const char *plain = plain_name(book->arena, name);
    const Definition *effect = rulebook_find_in(book, &EFFECTS_SECTION, plain);
    if (effect && !effect->is_built_in)
        return effect;
    const Definition *waiting = book->depth > 0 ? book->reading[book->depth - 1] : NULL;
    bool is_own_name = waiting && waiting->is_built_in && same_name(waiting->name, name);
    const Definition *thing = is_own_name ? NULL : book->words->find(book, name);
    if (thing && (thing->section->is_personal || !thing->is_built_in))
        return thing;
    for (int i = 0; !effect && i < book->words->section_count; i++)
        if (book->words->sections[i].is_apart)
            effect = rulebook_find_in(book, &book->words->sections[i], plain);
    return effect ? effect : thing;
}

static void refuse_name(const Rulebook *book, const Node *at, const char *what, const char *name,
                        Names names)
{
    const Definition *waiting = book->depth > 0 ? book->reading[book->depth - 1] : NULL;
    if (waiting && same_name(waiting->name, name))
        refuse_circle(book, waiting);
    else
        unknown_name(book->report, at, what, name, names);
}

const Definition *rulebook_need_rule(Rulebook *book, const Node *at, const char *name)
{
    const Definition *rule = find_rule(book, name);
    if (!rule)
        refuse_name(book, at, "rule", name, names_where(book, holds_rules, NULL));
    return rule;
}

/* A club's later definitions come last, so that `like: axe` means the same whatever stands below.
 */
const Definition *rulebook_need_model(Rulebook *book, const Definition *definition,
                                      const Node *name)
{
    if (definition->section->is_apart)
        return rulebook_need_rule(book, name, name->text);
    book->club_seen = definition->is_built_in ? 0 : (int)(definition - book->club);
    const Definition *model = book->words->find(book, name->text);
    book->club_seen = book->club_count;
    model = model ? model : book->words->find(book, name->text);
    if (!model)
        refuse_name(book, name, "thing to be like,", name->text, names_and_spellings(book));
    return model;
}

static bool list_one(Rulebook *book, const Section *section, const char *name, const Node *node)
{
    name = text_trimmed(book->arena, name, strlen(name));
    const char *plain = plain_name(book->arena, name);
    if (!*plain)
        return bad_input(book->report, node, "this definition needs a name");
    Definition *definition = &book->club[book->club_count++];
    *definition = (Definition){name, section, node};
    const char *key = club_key(book->arena, section, plain);
    return (lookup_get(&book->club_by_name, key) && !book->words->last_namesake_wins) ||
           lookup_put(&book->club_by_name, key, definition) || out_of_memory(book->report);
}

/* A section is a map by name, or a list whose items have a `name`. */
static bool list_section(Rulebook *book, const Section *section, const Node *members)
{
    if (!members)
        return true;
    if (section == &EVERYBODY_SECTION && members->kind != NODE_MAP)
        return list_one(book, section, "house rule", members);
    if (node_is_scalar(members))
        return bad_input(book->report, members, "%s must be a map from each name to what it does",
                         section->name);
    EACH_NODE (member, members)
        if (!list_one(book, section,
                      members->kind == NODE_MAP ? member->key : node_text(member, "name"), member))
            return false;
    return true;
}

static bool list_club(Rulebook *book, const Node *define)
{
    const Section *sections[MOST_SECTIONS];
    const char *names[MOST_SECTIONS + 1];
    int count = 0;
    for (; count < book->words->section_count; count++)
        sections[count] = &book->words->sections[count];
    sections[count++] = &EFFECTS_SECTION;
    sections[count++] = &EVERYBODY_SECTION;
    for (int i = 0; i < count; i++)
        names[i] = sections[i]->name;
    names[count] = "spellings";
    if (!read_keys(define, "define", (Names){names, sizeof *names, count + 1}, book->report))
        return false;
    int total = 0;
    EACH_NODE (section, define)
        total += node_count(section);
    if (total > MAX_DEFINITIONS)
        return bad_input(book->report, define, "define is over the limit of %d names",
                         MAX_DEFINITIONS);
    book->club = ARENA_NEW(book->arena, Definition, total + 1);
    if (!book->club)
        return out_of_memory(book->report);
    for (int i = 0; i < count; i++)
        if (!list_section(book, sections[i], node_get(define, names[i])))
            return false;
    book->club_seen = book->club_count;
    return true;
}

static bool read_spellings(Rulebook *book, const Node *spellings)
{
    if (spellings && spellings->kind != NODE_MAP)
        return bad_input(book->report, spellings,
                         "spellings must be a map, such as {cutlass: sword}");
    EACH_NODE (ours, spellings)
        if (book->words->is_meant ? !book->words->is_meant(book, spellings, ours)
                                  : !book->words->find(book, ours->text))
            return unknown_name(book->report, ours, "name", ours->text, names_and_spellings(book));
    book->spellings = spellings;
    return true;
}

Rulebook *rulebook_open(Arena *arena, const Game *game, const Node *define, Report *report)
{
    Rulebook *book = ARENA_NEW(arena, Rulebook, 1);
    Definition **built_in = ARENA_NEW(arena, Definition *, game->vocabulary->data->count);
    if (!book || !built_in) {
        out_of_memory(report);
        return NULL;
    }
    *book = (Rulebook){arena,
                       report,
                       game,
                       game->vocabulary,
                       .club_by_name = {.arena = arena},
                       .built_in = built_in,
                       .interned = {.arena = arena}};
    book->apart = rulebook_intern(book, "apart");
    if (define && !list_club(book, define))
        return NULL;
    for (int i = 0; i < book->club_count; i++)
        if (!once_read(book, &book->club[i]))
            return NULL;
    return read_spellings(book, node_get(define, "spellings")) ? book : NULL;
}
