/* campaign.sequence: which stage is due, and whose command it is. */
#include "mordheim/campaign/campaign.h"

/* All warbands learn who has died first. Then each goes through the rest in turn. */
static const Stage *const FOR_ALL[] = {&MH_TOUGH, &MH_CAPTIVE, &MH_PITS, &MH_FALLEN, NULL};
static const Stage *const IN_TURN[] = {
    &MH_SIDE_EFFECTS, &MH_EXPERIENCE, &MH_LISTS_OF_SKILLS, &MH_CALLING, &MH_SKILL,
    &MH_INCREASE,     &MH_ADVANCE,    &MH_EXPLORATION,     &MH_FINDS,   &MH_WYRDSTONE,
    &MH_VETERANS,     &MH_UPKEEP,     &MH_TRADING,         NULL};

typedef struct Due {
    const Stage *stage; /* NULL: all is done */
    Node *page;
    const Node *notes;
} Due;

static Due due_on(Node *page, const Stage *const *stages)
{
    for (; *stages; stages++) {
        if (!(*stages)->is_a_members && node_get(page, (*stages)->name))
            return (Due){*stages, page};
        EACH_NODE (notes, (*stages)->is_a_members ? node_get(page, "members") : NULL)
            if (node_get(notes, (*stages)->name))
                return (Due){*stages, page, notes};
    }
    return (Due){0};
}

static Due due_in(const Node *books)
{
    const Stage *const *const ROUNDS[] = {FOR_ALL, IN_TURN};
    for (int i = 0; i < COUNT_OF(ROUNDS); i++)
        EACH_TO_CHANGE (page, node_get(books, "warbands"))
            if (due_on(page, ROUNDS[i]).stage)
                return due_on(page, ROUNDS[i]);
    return (Due){0};
}

static bool turn_to(Band *band, Node *page)
{
    band->page = page;
    return mh_load_band(band);
}

static Node *question_of(Band *band, const Due *due)
{
    Node *question = new_node(band->arena, NODE_MAP);
    Member *member = mh_member_with(band, due->notes);
    add_text(band->arena, question, "side", band->name);
    add_text(band->arena, question, "about", due->stage->name);
    add_text(band->arena, question, "fighter", member ? member->name : NULL);
    add_list(band->arena, question, "actions");
    due->stage->ask(band, member, question);
    return question;
}

static Node *what_is_due(const Context *cx, Node *books, Report *report)
{
    Due due = due_in(books);
    Context quiet = quietly(cx);
    Band band;
    if (!due.stage || due.stage->play)
        return due.stage ? new_node(report->arena, NODE_MAP) : NULL;
    return mh_begin_band(&band, &quiet, books, report) && turn_to(&band, due.page)
               ? question_of(&band, &due)
               : NULL;
}

typedef enum Closeness { NOT_HIS, BEGINS_HIS, AS_HE_FOUGHT, HIS_OWN } Closeness;

static Closeness closeness_of(Arena *arena, const Node *page, const Node *notes, const char *name)
{
    const char *his = node_text(node_get(notes, "entry"), "name");
    if (same_name(his, name) ||
        same_name(arena_format(arena, "%s (%s)", his, node_text(page, "side")), name))
        return HIS_OWN;
    if (mh_is_among(arena, node_get(notes, "fought"), name))
        return AS_HE_FOUGHT;
    return name_begins(his, name) ? BEGINS_HIS : NOT_HIS;
}

/* A name is looked for first in the warband whose turn it is. */
static bool find_speaker(Band *band, const char *name, Due *speaker)
{
    int best = 0;
    int ties = 0;
    EACH_TO_CHANGE (page, node_get(band->books, "warbands")) {
        if (same_name(node_text(page, "side"), name) && best < 2 * HIS_OWN) {
            *speaker = (Due){.page = page};
            best = 2 * HIS_OWN - 1;
            ties = 0;
        } else if (name_begins(node_text(page, "side"), name) && best <= 1) {
            *speaker = (Due){.page = page};
            ties = best;
            best = 1;
        }
        EACH_NODE (notes, node_get(page, "members")) {
            int closeness = (int)closeness_of(band->arena, page, notes, name);
            int score = closeness ? 2 * closeness + (page == band->page) : 0;
            ties = score > best ? 0 : ties + (score == best && score > 0);
            *speaker = score > best ? (Due){.page = page, .notes = notes} : *speaker;
            best = mh_max(best, score);
        }
    }
    if (best == 0)
        return bad_input(band->report, NULL, "no warband, hero or group here is named \"%s\"",
                         name);
    if (ties > 0 && best == 1)
        return bad_input(band->report, NULL, "\"%s\" could be more than one warband", name);
    return ties == 0 ||
           bad_input(band->report, NULL,
                     "\"%s\" could be more than one: say which, as in `%s (%s)`", name,
                     speaker->notes ? node_text(node_get(speaker->notes, "entry"), "name") : name,
                     node_text(speaker->page, "side"));
}

/* Gives it the words of the offer that it means. */
static bool match_an_offer(const Band *band, const Node *question, Said *said)
{
    const Node *found = NULL;
    int count = 0;
    Text all = {.arena = band->arena};
    EACH_NODE (offer, node_get(question, "actions")) {
        const char *item = node_text(offer, "item");
        text_format(&all, "%s`%s`", all.length ? ", " : "", node_text(offer, "command"));
        if (!same_name(node_text(offer, "verb"), said->verb))
            continue;
        if (node_get(offer, "takes") && *said->rest)
            return true;
        bool is_whole =
            strcmp(plain_name(band->arena, item), plain_name(band->arena, said->rest)) == 0;
        if (!is_whole && !(*said->rest && name_begins(item, said->rest)))
            continue;
        found = offer;
        count = is_whole ? 1 : count + 1;
        if (is_whole)
            break;
    }
    if (count == 1)
        said->rest = node_text(found, "item");
    return count == 1 || refuse(band->report, "campaign.sequence", "%s. The answers are %s",
                                node_text(question, "prompt"), text_string(&all));
}

static bool answer(Band *band, const Due *due, Said *said)
{
    const Member *asked = mh_member_with(band, due->notes);
    if (asked && said->member && said->member != asked)
        return refuse(band->report, "campaign.sequence", "the question is about %s, and not %s",
                      asked->name, said->member->name);
    if (!due->stage->is_open && !match_an_offer(band, question_of(band, due), said))
        return false;
    return due->stage->answer(band, mh_member_with(band, due->notes), said);
}

static bool act(Context *cx, Node *books, const char *speaker, const char *command, Report *report)
{
    Arena *arena = report->arena;
    Due due = due_in(books);
    Band band;
    if (!mh_begin_band(&band, cx, books, report))
        return false;
    band.page = due.page;
    Due who = {.page = due.page};
    size_t length = strcspn(command, " ");
    Said said = {NULL, folded_name(arena, arena_copy_n(arena, command, length)),
                 text_trimmed(arena, command + length, strlen(command + length))};
    if (*speaker && !find_speaker(&band, speaker, &who))
        return false;
    bool amends = mh_is_amendment(said.verb);
    if (amends && !who.page)
        return bad_input(report, NULL, "say whose, as in `NAME: %s`", command);
    if (!amends && !due.stage)
        return refuse(report, "campaign.sequence",
                      "the post-battle sequence is over: undo goes back into it");
    if (!amends && who.page != due.page && due.stage != &MH_CAPTIVE)
        return refuse(report, "campaign.sequence", "it is for %s to decide now",
                      node_text(due.page, "side"));
    if (!turn_to(&band, amends ? who.page : due.page))
        return false;
    said.member = mh_member_with(&band, who.notes);
    if (amends)
        return mh_amend(&band, &said);
    if (!due.stage->play)
        return answer(&band, &due, &said);
    due.stage->play(&band, mh_member_with(&band, due.notes));
    return report->status == FRAY_DONE;
}

static Node *trials_for(const Context *cx, Node *books, const char *fighter, Report *report)
{
    Due due = due_in(books);
    Due who = due;
    Context quiet = quietly(cx);
    Band band;
    if (!due.stage || !due.stage->ask || !mh_begin_band(&band, &quiet, books, report) ||
        !turn_to(&band, due.page) || (*fighter && !find_speaker(&band, fighter, &who)))
        return NULL;
    if (who.page != due.page || (due.notes && who.notes != due.notes))
        return NULL;
    return mh_trials(&band, question_of(&band, &due), mh_member_with(&band, who.notes));
}

static const Usage USAGES[] = {
    {"aftermath", "once the battle is over, begins the post-battle sequence"},
    {"auto all", "after the battle: takes the usual answer to every question that is left"},
    {"NAME: experience +N", "after the battle: what the scenario gives him"},
    {"[SIDE:] gold +N", "after the battle: adds to the treasury. `shards` does the same"},
    {"[NAME:] gains ITEM",
     "after the battle: gives him or the stash anything, or him such as +1 WS"},
    {"[NAME:] loses ITEM", "after the battle: takes it away"},
    {"NAME: misses N", "after the battle: how many battles he is to miss"},
    {"NAME: rename NEW", "after the battle: gives him another name"},
    {0}};

const GameCampaign MH_CAMPAIGN = {mh_open_books, what_is_due, act,    mh_roster_in,
                                  trials_for,    mh_stake_of, "rout", USAGES};
