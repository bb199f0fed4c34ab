#include "api/roster_sheet.h"

#include "text/columns.h"
#include "text/read.h"
#include "text/terminal.h"

static const char *listed(Arena *arena, const Node *value)
{
    Text names = {.arena = arena};
    EACH_NODE (name, read_list(arena, value, &(Report){.arena = arena}))
        text_format(&names, "%s%s", names.length ? ", " : "", name->text);
    return text_string(&names);
}

static const char *belongings_of(Arena *arena, const Node *entry)
{
    static const char *const KEYS[] = {"weapons", "armour", "trappings", "skills",
                                       "talents", "spells", "injuries"};
    Text text = {.arena = arena};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (*listed(arena, node_get(entry, KEYS[i])))
            text_format(&text, "%s%s", text.length ? "; " : "",
                        listed(arena, node_get(entry, KEYS[i])));
    if (battles_missed_by(entry) > 0)
        text_format(&text, "; misses %d", battles_missed_by(entry));
    return text_string(&text);
}

static void add_row(Columns *table, const Node *row, const Node *entry, Names characteristics)
{
    Arena *arena = table->arena;
    const char *type = node_text(entry, "type");
    columns_row(table);
    columns_cell(
        table, "%s%s%s",
        node_int(row, "count") > 1 ? arena_format(arena, "%d × ", node_int(row, "count")) : "",
        node_text(row, "name"),
        *type && !same_name(type, node_text(row, "name")) ? arena_format(arena, " (%s)", type)
                                                          : "");
    for (int i = 0; i < characteristics.count; i++)
        columns_cell(table, "%s",
                     node_text(node_get(row, "profile"), names_at(characteristics, i)));
    columns_cell(table, "%s", node_text(entry, "experience"));
}

/* Each line of the table is followed by that fighter's belongings. */
static void print_fighters(Text *out, const Setup *setup, const Side *side, const Node *rows,
                           int columns)
{
    Arena *arena = out->arena;
    Names characteristics = names_until_null(setup->game->reading.characteristics);
    Columns table = columns_new(arena, "lr");
    Node *belongings = new_node(arena, NODE_LIST);
    columns_row(&table);
    columns_cell(&table, "Name");
    for (int i = 0; i < characteristics.count; i++)
        columns_cell(&table, "%s", names_at(characteristics, i));
    columns_cell(&table, "XP");
    add_text(arena, belongings, NULL, "");
    int who = side->first;
    EACH_NODE (row, rows) {
        if (strcmp(node_text(row, "side"), side->name) != 0)
            continue;
        add_row(&table, row, setup->fighters[who].node, characteristics);
        add_text(arena, belongings, NULL, belongings_of(arena, setup->fighters[who].node));
        who += node_int(row, "count");
    }
    Text lines = {.arena = arena};
    columns_print(&table, &lines, 0, 0);
    const char *line = text_string(&lines);
    EACH_NODE (his, belongings) {
        size_t length = strcspn(line, "\n");
        text_format(out, "%.*s\n%s", (int)length, line, *his->text ? "    " : "");
        if (*his->text)
            text_wrap(out, his->text, 4, columns);
        line += length + (line[length] != '\0');
    }
}

void print_sheet(Text *out, const Setup *setup, const Node *checked, int columns)
{
    for (const Side *side = setup->sides; side < setup->sides + setup->side_count; side++) {
        text_format(out, "%s" STYLE_BOLD "%s" STYLE_PLAIN "\n", side > setup->sides ? "\n" : "",
                    side->name);
        EACH_NODE (review, node_get(checked, "warbands"))
            if (strcmp(node_text(review, "side"), side->name) == 0)
                text_wrap(out,
                          arena_format(out->arena,
                                       "%s. Rating %d, gold %d, shards %d, battles %d. Stash: %s.",
                                       node_text(review, "title"), node_int(review, "rating"),
                                       node_int(review, "treasury"), node_int(review, "shards"),
                                       node_int(review, "battles"),
                                       node_count(node_get(review, "stash"))
                                           ? listed(out->arena, node_get(review, "stash"))
                                           : "empty"),
                          0, columns);
        text_add(out, "\n");
        print_fighters(out, setup, side, node_get(checked, "fighters"), columns);
    }
}
