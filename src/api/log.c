/* fray log: a fight's record as a post. */
#include <string.h>

#include "api/fight.h"
#include "api/hide.h"
#include "referee/history.h"
#include "referee/post.h"
#include "referee/view.h"
#include "text/read.h"
#include "text/terminal.h"

typedef enum Format { FORMAT_TEXT, FORMAT_MARKDOWN, FORMAT_BBCODE, FORMAT_JSON } Format;
static const char *const FORMATS[] = {"text", "markdown", "bbcode", "json"};
static const Markup *const MARKUPS[] = {NULL, &MARKDOWN, &BBCODE, NULL};

enum { MOST = 1000000000 };

typedef struct Wanted {
    int format;
    int round; /* 0: all */
    int split; /* 0: in one piece */
    bool is_new, again, marks;
} Wanted;

static bool read_wanted(Call *call, Wanted *wanted)
{
    *wanted = (Wanted){.format = call->json ? FORMAT_JSON : FORMAT_TEXT};
    wanted->again = call_option(call, "--again") != NULL;
    wanted->is_new = call_option(call, "--new") || wanted->again;
    wanted->marks = wanted->is_new && !wanted->again && !call_option(call, "--preview");
    if (wanted->is_new && call_option(call, "--round"))
        return bad_input(call->report, NULL,
                         "a post is of one --round or of what is --new, not both");
    return read_name(call_option(call, "--format"), "format", NAMES_OF(FORMATS), &wanted->format,
                     call->report) &&
           read_int(call_option(call, "--round"), 1, MOST, &wanted->round, call->report) &&
           read_int(call_option(call, "--split"), SHORTEST_PART, MOST, &wanted->split,
                    call->report);
}

static Node *events_wanted(Call *call, const FightFile *file, const Wanted *wanted)
{
    const Record *record = &file->record;
    if (wanted->round > file->fight->round) {
        bad_input(call->report, NULL, "there is no round %d: the fight has reached round %d",
                  wanted->round, file->fight->round);
        return NULL;
    }
    int since = wanted->is_new ? post_before(record, record->count + 1) : 0;
    if (wanted->again)
        since = post_before(record, since);
    return history_after(record, since, wanted->round);
}

static void leave_post(Call *call, const Node *view, const Wanted *wanted)
{
    Arena *arena = call->arena;
    const Markup *markup = MARKUPS[wanted->format];
    Text post = {.arena = arena};
    post_write(&post, view, markup, call->columns);
    if (!call->json && !wanted->split) {
        call->out = post;
        return;
    }
    Text plain = {.arena = arena};
    text_for_terminal(&plain, text_string(&post), false);
    Node *parts =
        markup_split(arena, markup, text_string(&plain), wanted->split ? wanted->split : MOST);
    int number = 0;
    EACH_NODE (part, parts) {
        if (number++ > 0)
            text_format(&call->out, "\n----- part %d of %d -----\n\n", number, parts->count);
        text_format(&call->out, "%s\n", part->text);
    }
    if (!call->json)
        return;
    call->result = new_node(arena, NODE_MAP);
    add_text(arena, call->result, "format", FORMATS[wanted->format]);
    add_text(arena, call->result, "text", text_string(&plain));
    node_add(call->result, "parts", parts);
}

static bool run_log(Call *call)
{
    Wanted wanted;
    FightFile file;
    if (!read_wanted(call, &wanted))
        return false;
    wanted.marks = wanted.marks && strcmp(call->arguments[0], "-") != 0;
    if (!open_fight(call, wanted.marks, &file))
        return false;
    Node *view = fight_view(file.fight);
    Node *events = node_add(view, "events", events_wanted(call, &file, &wanted));
    if (!events)
        return false;
    Context seen;
    if (!hide_from_players(call, file.fight, view, &seen))
        return false;
    if (wanted.format == FORMAT_JSON)
        call->result = view;
    else
        leave_post(call, view, &wanted);
    if (wanted.is_new && events->count == 0)
        warn_at(call->report, NULL,
                "nothing is new since the last post: --again writes that again");
    if (!wanted.marks || events->count == 0)
        return true;
    return record_post(&file.record) && save_record(call, &file.record);
}

static const Option OPTIONS[] = {
    {"format", "text|markdown|bbcode|json", "what the post is written in (default: text)", false},
    {"round", "N", "that round only", false},
    {"new", NULL, "all since the last post; this then becomes the last post", false},
    {"preview", NULL, "with --new: do not count this as a post", false},
    {"again", NULL, "the last post once more, with anything newer", false},
    OPTION_PLAYERS,
    OPTION_HIDE,
    {"split", "N", "in parts of at most N characters: 2000 for Discord", false},
    OPTION_RECOVER,
    {0}};

const Command LOG_COMMAND = {
    .name = "log",
    .arguments = "FIGHT",
    .min_arguments = 1,
    .max_arguments = 1,
    .summary = "a fight's record as a post",
    .details =
        "Writes what happened, a paragraph for each turn with every die and modifier, and then the "
        "order of play, the "
        "Wounds and conditions, and who is to act. `gm secrets SIDE` says which sides are the "
        "GM's. Only `--format json` has the bookkeeping, such as plans and dropped dice.\n"
        "\n"
        "  fray log duel.fight --new --players --format bbcode\n"
        "  fray log duel.fight --round 2 --format markdown --split 2000",
    .options = OPTIONS,
    .run = run_log,
};
