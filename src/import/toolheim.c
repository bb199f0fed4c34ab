/*
 * A Toolheim roster has `heros` and `henchmen`. Each starts with a line such as
 * `group: Oarsmen {100GC} (4 Marauders) [2XP]`, and has `stats` such as `M4, WS3, ..., Sv5+`.
 */
#include "import/fields.h"
#include "import/items.h"
#include "import/readers.h"
#include "text/read.h"

#define MISSING "mng|miss next game|misses next game|missing next game"

typedef struct Title {
    const char *name, *type;
    int count;                  /* -1 where it is not given */
    int experience;             /* the same */
    const char *square, *curly; /* what is in those brackets, or NULL */
} Title;

/* Cuts the last bracket of a kind out of a text, and gives what was inside it, or NULL. */
static const char *cut_bracket(Arena *arena, const char **text, char open, char close)
{
    const char *end = strrchr(*text, close);
    int depth = 0;
    for (const char *at = end; at != NULL; at = at > *text ? at - 1 : NULL) {
        depth += (*at == close) - (*at == open);
        if (depth == 0) {
            *text = arena_format(arena, "%.*s %s", (int)(at - *text), *text, end + 1);
            return text_trimmed(arena, at + 1, (size_t)(end - at - 1));
        }
    }
    return NULL;
}

/* The number that a text starts with, or -1. Moves past it. */
static int take_number(const char **text)
{
    size_t digits = strspn(*text, "0123456789");
    int number = 0;
    for (size_t i = 0; i < digits && i < 6; i++)
        number = 10 * number + ((*text)[i] - '0');
    *text += digits;
    return digits > 0 ? number : -1;
}

static Title read_title(Arena *arena, const char *text, bool is_group)
{
    Title title = {.count = -1, .experience = -1};
    const char *experience = title.square = cut_bracket(arena, &text, '[', ']');
    if (experience != NULL) {
        experience += strcspn(experience, "0123456789");
        title.experience = take_number(&experience);
    }
    title.curly = cut_bracket(arena, &text, '{', '}');
    title.type = cut_bracket(arena, &text, '(', ')');
    if (title.type != NULL && is_group) {
        bool is_bare = title.type[strspn(title.type, "0123456789")] == '\0';
        if (is_bare)
            title.count = take_number(&title.type);
        else
            title.type = name_without_count(arena, title.type, &title.count);
    } else if (is_group) {
        text = name_without_count(arena, text_trimmed(arena, text, strlen(text)), &title.count);
    }
    title.name = text[strspn(text, " ")] == '\0' && title.type != NULL ? title.type : text;
    return title;
}

/* A save is whatever stands before the next comma, as players write anything there. */
static Token take_save(const Token *name, Token *value)
{
    Token save = *value;
    const char *end = name->end + strcspn(name->end, ",");
    if (value->start >= end)
        return (Token){0};
    for (Token next = next_token(value); next.start < end; next = next_token(value)) {
        *value = next;
        save.kind = TOKEN_WORD;
        save.end = end;
    }
    *value = next_token(value);
    return save;
}

static bool read_stats(Roster *roster, Node *entry, const Node *stats)
{
    Text text = {.arena = roster->arena};
    text_add(&text, stats->text);
    EACH_NODE (part, stats)
        text_format(&text, "%s %s, ", part->key != NULL ? part->key : "", part->text);
    Profile profile = {0};
    for (Token name = first_token(text_string(&text), stats->line); name.kind != TOKEN_END;) {
        int index = characteristic_in(roster->language, &name.key);
        Token value = next_token(&name);
        if (index == NOT_A_CHARACTERISTIC && strncmp(name.key.text, "sv", 2) == 0) {
            index = MORDHEIM_SAVE;
            value = name;
            name.end = name.start;
        }
        if (index == NOT_A_CHARACTERISTIC || profile.values[index].kind != TOKEN_END ||
            (value.kind == TOKEN_END && index != MORDHEIM_SAVE))
            return bad_input(roster->report, stats,
                             "%s: cannot read \"%.*s\": stats are written as M4, WS3, BS3, S3, T3, "
                             "W1, I3, A1, Ld7, Sv-",
                             node_text(entry, "name"), (int)strcspn(name.start, ","), name.start);
        profile.values[index] = index == MORDHEIM_SAVE ? take_save(&name, &value) : value;
        name = index == MORDHEIM_SAVE ? value : next_token(&value);
    }
    return set_profile(roster, entry, &profile);
}

static bool read_items(Roster *roster, Node *entry, Topic field, const Node *node)
{
    if (node->key != NULL && node->kind == NODE_MAP)
        return bad_input(roster->report, node, "%s must be a list of names", node->key);
    /* In a YAML list, `- Gift: Thick Hide` is a map. */
    EACH_NODE (item, node) {
        const char *text =
            item->key ? arena_format(roster->arena, "%s: %s", item->key, item->text) : item->text;
        if (item->count > 0 ? !read_items(roster, entry, field, item)
                            : !add_field(roster, entry, field, text, item->line))
            return false;
    }
    return add_field(roster, entry, field, node->text, node->line);
}

static bool read_key(Roster *roster, Node *entry, const Node *value)
{
    static const char *const LISTS[] = {"weapons", "armour", "rules"};
    Key key = key_of(value->key, strlen(value->key));
    Topic field = field_named(&key);
    if (value->kind == NODE_NULL || field == FIELD_IDLE ||
        key_is(&key, "hero|group|stats|hired sword|mount|warbandaddition|slowwitted|" MISSING))
        return true;
    if (key_is(&key, "large"))
        return !text_is(value->text, "true|yes") ||
               add_item(roster, entry, "skills", "Large", value->line);
    int nearest = names_nearest(NAMES_OF(LISTS), value->key);
    if (field == NO_FIELD && name_distance(LISTS[nearest], value->key) <= 2) {
        warn_at(roster->report, value, "\"%s\" is read as \"%s\"", value->key, LISTS[nearest]);
        key = key_of(LISTS[nearest], strlen(LISTS[nearest]));
        field = field_named(&key);
    }
    if (field != NO_FIELD && field != FIELD_NAME)
        return read_items(roster, entry, field, value);
    warn_at(roster->report, value, "%s: \"%.40s\" is not a key that Fray reads",
            node_text(entry, "name"), value->key);
    leave_unread(roster, entry, value->key, value->text);
    EACH_NODE (item, value)
        leave_unread(roster, entry, value->key, item->count > 0 ? "a list" : item->text);
    return true;
}

static bool misses_this_game(const Node *listed)
{
    EACH_NODE (value, listed) {
        if (text_is(value->key, MISSING) && text_is(value->text, "true|yes|1"))
            return true;
        EACH_NODE (item, value)
            if (text_is(item->text, MISSING))
                return true;
        if (has_word(value->text, "mng") || text_is(value->text, MISSING))
            return true;
    }
    return false;
}

/* The words that say so would be untrue after that game. */
static void set_apart_for_a_game(Roster *roster, Node *entry)
{
    EACH_TO_CHANGE (list, entry)
        EACH_TO_CHANGE (item, list)
            if (text_is(item->text, MISSING))
                node_detach(list, item);
    set_number(roster, entry, "misses", 1);
}

/* A title's brackets are for a cost and for experience. */
static void note_remark(Roster *roster, Node *entry, const char *inside)
{
    for (const char *at = inside != NULL ? inside : ""; *at != '\0';) {
        at += strspn(at, "0123456789 ,+-/");
        const char *word = arena_copy_n(roster->arena, at, strcspn(at, "0123456789 ,+-/"));
        if (text_is(word, MISSING))
            set_apart_for_a_game(roster, entry);
        else if (!text_is(word, "xp|exp|gc|each"))
            leave_unread(roster, entry, NULL, word);
        at += strcspn(at, "0123456789 ,+-/");
    }
}

static bool read_entry(Roster *roster, const Node *listed, bool is_hero)
{
    const Node *group = node_get(listed, "group");
    const Node *heading = group != NULL ? group : node_get(listed, "hero");
    const Node *stats = node_get(listed, "stats");
    if (!node_is_scalar(heading) || (stats == NULL && strchr(heading->text, '(') == NULL))
        return bad_input(roster->report, listed,
                         "each fighter needs a line of `hero:` or `group:`, and one of `stats:`");
    Title title = read_title(roster->arena, heading->text, group != NULL || !is_hero);
    /* The format does not say who rides it. */
    if (text_is(node_text(listed, "mount"), "true|yes")) {
        warn_at(roster->report, heading,
                "%s is a mount, and no model of its own: to ride it, list its kind, such as "
                "warhorse, in its rider's armour",
                text_trimmed(roster->arena, title.name, strlen(title.name)));
        return true;
    }
    Node *entry = add_entry(roster, title.name, listed->line);
    if (entry == NULL)
        return false;
    if (title.count >= 0)
        set_number(roster, entry, "count", title.count);
    else if (group != NULL)
        warn_at(roster->report, heading,
                "%s: no group size, as in (4 Warriors), so it is one model",
                node_text(entry, "name"));
    if (title.type != NULL && *title.type != '\0')
        set_text(roster, entry, "type", title.type);
    if (stats != NULL && !read_stats(roster, entry, stats))
        return false;
    EACH_NODE (value, listed)
        if (!read_key(roster, entry, value))
            return false;
    if (title.experience >= 0)
        set_number(roster, entry, "experience", title.experience);
    set_hero(roster, entry, is_hero);
    note_remark(roster, entry, title.square);
    note_remark(roster, entry, title.curly);
    if (misses_this_game(listed))
        set_apart_for_a_game(roster, entry);
    return true;
}

static bool read_section(Roster *roster, const Node *section)
{
    bool is_heroes = text_is(section->key, "heros|heroes|hired swords|hired sword");
    if (!is_heroes && !text_is(section->key, "henchmen")) {
        if (node_get(node_first(section), "stats") != NULL)
            warn_at(roster->report, section, "the fighters under \"%.40s\" are not in the warband",
                    section->key);
        note_bands_rules(roster, section);
        return true;
    }
    if (section->kind != NODE_LIST && section->kind != NODE_NULL)
        return bad_input(roster->report, section, "%s must be a list, with a dash before each",
                         section->key);
    EACH_NODE (listed, section) {
        Attempt attempt = attempt_begin(roster);
        if (!attempt_end(roster, &attempt,
                         listed->kind == NODE_NULL || read_entry(roster, listed, is_heroes)))
            return false;
    }
    return true;
}

static Node *treasury_of(Arena *arena, const Node *document)
{
    static const char *const NUMBERS[][2] = {{"gc", "gold"}, {"shards", "shards"}};
    Node *treasury = new_node(arena, NODE_MAP);
    Text notes = {.arena = arena};
    EACH_NODE (value, document) {
        int number = 0;
        for (int i = 0; i < COUNT_OF(NUMBERS); i++)
            if (same_name(value->key, NUMBERS[i][0]) && parse_int(value->text, &number) &&
                number >= 0)
                add_number(arena, treasury, NUMBERS[i][1], number);
        if (text_is(value->key, "objective|alignment|achievments|achievements|notes") &&
            *value->text)
            text_format(&notes, "%s%s%s", notes.length ? "; " : "",
                        text_is(value->key, "notes") ? "" : arena_format(arena, "%s: ", value->key),
                        value->text);
    }
    Node *stash = read_list(arena, node_get(document, "equipment"), &(Report){.arena = arena});
    if (node_count(stash) > 0)
        node_add(treasury, "stash", stash);
    if (notes.length > 0)
        add_text(arena, treasury, "notes", text_string(&notes));
    return treasury;
}

bool read_toolheim(Roster *roster, const Node *document)
{
    roster->language = MORDHEIM_ENGLISH;
    const char *name = node_text(document, "warband");
    const char *kind = cut_bracket(roster->arena, &name, '(', ')');
    name = text_trimmed(roster->arena, name, strlen(name));
    roster->name = *name != '\0' ? name : kind;
    roster->warband = kind;
    roster->treasury = treasury_of(roster->arena, document);
    EACH_NODE (section, document)
        if (!read_section(roster, section))
            return false;
    return true;
}
