/* The open question and its choices, for a terminal. */
#include <string.h>

#include "engine/story.h"
#include "referee/view.h"
#include "referee/wording.h"
#include "text/columns.h"
#include "text/terminal.h"

enum { MOST_CHOICES_IN_BRIEF = 30 };

static void print_attack(Text *out, const Node *attack, bool with_reasons, int columns)
{
    Text line = {.arena = out->arena};
    text_format(&line, "%d x %s at %s", node_int(attack, "count"), node_text(attack, "weapon"),
                node_text(attack, "target"));
    const char *separator = ": ";
    EACH_NODE (need, node_get(attack, "needs")) {
        Node *working = new_node(out->arena, NODE_MAP);
        node_add(working, "reasons", node_copy(out->arena, node_get(need, "reasons")));
        const char *reasons = with_reasons ? event_working(out->arena, working, true) : "";
        text_format(&line, "%s%s %s", separator, node_text(need, "roll"), node_text(need, "text"));
        if (*reasons)
            text_format(&line, " " STYLE_DIM "(%s)" STYLE_PLAIN, reasons);
        separator = "; ";
    }
    EACH_NODE (defence, node_get(attack, "defences"))
        text_format(&line, "; %s", defence->text);
    text_add(out, "    ");
    text_wrap(out, text_string(&line), 6, columns);
}

static void print_cards(Text *out, const Node *pending, bool with_reasons, int columns)
{
    EACH_NODE (card, node_get(node_get(pending, "question"), "cards")) {
        EACH_NODE (fighter, node_get(card, "fighters")) {
            const char *strike = node_text(fighter, "strike");
            if (node_count(node_get(fighter, "attacks")) > 0)
                text_format(out, "  %s%s%s\n", node_text(fighter, "name"), *strike ? ": " : "",
                            strike);
            EACH_NODE (attack, node_get(fighter, "attacks"))
                print_attack(out, attack, with_reasons, columns);
        }
        text_add(out, "\n");
    }
}

static void print_prompt(Text *out, const Node *pending, int columns)
{
    text_wrap(out,
              arena_format(out->arena, STYLE_BOLD "%s." STYLE_PLAIN, node_text(pending, "prompt")),
              2, columns);
}

static bool names_a_fighter(const Node *view, const char *text)
{
    EACH_NODE (fighter, node_get(view, "fighters"))
        if (strncmp(text, node_text(fighter, "name"), strlen(node_text(fighter, "name"))) == 0)
            return true;
    return false;
}

/* A command up to its first name, number or place: "all out attack", "climb safe up". */
static const char *verb_in(Arena *arena, const Node *view, const char *command)
{
    const char *end = command + strcspn(command, " ");
    while (*end && !node_true(view, "over") && !strchr("0123456789\"", end[1]) &&
           !names_a_fighter(view, end + 1) && strncmp(end, " to ", strlen(" to ")) != 0 &&
           strncmp(end, " at ", strlen(" at ")) != 0)
        end += 1 + strcspn(end + 1, " ");
    return arena_copy_n(arena, command, (size_t)(end - command));
}

/* "Ulla: move, run, hide" for each fighter, or the verbs alone where there is but one. */
static Node *verbs_of(Arena *arena, const Node *view, const Node *choices)
{
    Node *speakers = new_node(arena, NODE_MAP);
    EACH_NODE (choice, choices) {
        const char *colon = find_unquoted(choice->text, ":");
        const char *command = colon ? colon + 1 + strspn(colon + 1, " ") : choice->text;
        const char *speaker = arena_copy_n(arena, choice->text, (size_t)(command - choice->text));
        const char *verb = verb_in(arena, view, command);
        Node *verbs = node_find(speakers, speaker);
        node_set(verbs ? verbs : add_map(arena, speakers, speaker), verb,
                 new_node(arena, NODE_NULL));
    }
    Node *lines = new_node(arena, NODE_LIST);
    EACH_NODE (speaker, speakers) {
        Text line = {.arena = arena};
        EACH_NODE (verb, speaker)
            text_format(&line, "%s%s", line.length ? ", " : speaker->key, verb->key);
        add_text(arena, lines, NULL, text_string(&line));
    }
    return lines;
}

void print_pending(Text *out, const Node *view, int columns)
{
    const Node *pending = node_get(view, "pending");
    if (!pending)
        return;
    print_cards(out, pending, false, columns);
    print_prompt(out, pending, columns);
    if (node_get(pending, "die")) {
        bool is_one = node_int(node_get(pending, "die"), "count") <= 1;
        text_format(out, "  Give %s, or " STYLE_CYAN "roll" STYLE_PLAIN " to have Fray roll %s.\n",
                    is_one ? "its face" : "their faces, as in 3,4", is_one ? "it" : "them");
        return;
    }
    const Node *choices = node_get(pending, "choices");
    if (node_count(choices) > MOST_CHOICES_IN_BRIEF)
        choices = verbs_of(out->arena, view, choices);
    int column = 0;
    EACH_NODE (choice, choices) {
        int width = display_width(choice->text);
        bool breaks = column > 0 && column + width + 5 > columns;
        text_add(out, breaks ? " |\n  " : column > 0 ? " | " : "  ");
        column = (breaks || column == 0 ? 2 : column + 3) + width;
        text_format(out, STYLE_CYAN "%s" STYLE_PLAIN, choice->text);
    }
    text_add(out, "\n");
    if (choices != node_get(pending, "choices"))
        text_format(out, "  `show --choices` lists all %d in full.\n",
                    node_count(node_get(pending, "choices")));
}

void print_choices(Text *out, const Node *view, int columns)
{
    const Node *pending = node_get(view, "pending");
    if (!pending)
        return;
    print_cards(out, pending, true, columns);
    print_prompt(out, pending, columns);
    Columns legal = columns_new(out->arena, "l");
    const Node *note = node_first(node_get(pending, "notes"));
    EACH_NODE (choice, node_get(pending, "choices")) {
        bool has_note = note && strcmp(note->key, choice->text) == 0;
        columns_row(&legal);
        columns_cell(&legal, STYLE_CYAN "%s" STYLE_PLAIN, choice->text);
        columns_cell(&legal, "%s", has_note ? note->text : "");
        note = has_note ? note->next : note;
    }
    columns_print(&legal, out, 2, columns);

    Columns barred = columns_new(out->arena, "l");
    EACH_NODE (row, node_get(pending, "barred")) {
        columns_row(&barred);
        columns_cell(&barred, "%s", node_text(row, "command"));
        columns_cell(&barred, STYLE_DIM "%s [%s]" STYLE_PLAIN, node_text(row, "reason"),
                     node_text(row, "rule"));
    }
    if (node_count(barred.rows) > 0)
        text_add(out, "\nNot now:\n");
    columns_print(&barred, out, 2, columns);
}
