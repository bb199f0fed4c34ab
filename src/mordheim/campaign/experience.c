/* campaign.experience and campaign.leader (Rulebook pp. 78, 81 and 86). */
#include "mordheim/campaign/campaign.h"

/* The thick boxes of the roster sheet. A hired sword has a henchman's. */
static const int OF_A_HERO[] = {2,  4,  6,  8,  11, 14, 17, 20, 24, 28, 32,
                                36, 41, 46, 51, 57, 63, 69, 76, 83, 90};
static const int OF_A_HENCHMAN[] = {2, 5, 9, 14};

/* An underdog earns one more for each of these that the difference in rating passes. */
static const int UNDERDOG[] = {50, 75, 100, 150, 300};

static int count_up_to(const int *steps, int count, int value)
{
    int passed = 0;
    while (passed < count && steps[passed] <= value)
        passed++;
    return passed;
}

static int advances_at(Rank rank, int experience)
{
    return rank == HERO ? count_up_to(OF_A_HERO, COUNT_OF(OF_A_HERO), experience)
                        : count_up_to(OF_A_HENCHMAN, COUNT_OF(OF_A_HENCHMAN), experience);
}

bool mh_can_learn(const Band *band, const Member *member)
{
    static const char *const NEVER[] = {"animal", "no experience", "no xp", "gains no experience"};
    if (member->buyer.type)
        return !same_name(mh_race_of(member->buyer.type), "none");
    for (int i = 0; i < COUNT_OF(NEVER); i++)
        if (mh_owns(band, member, NEVER[i]))
            return false;
    return true;
}

void mh_award(const Band *band, Member *member, int points, const char *why)
{
    Rank rank = member->buyer.rank;
    int had = node_get(member->entry, "experience") ? node_int(member->entry, "experience")
                                                    : mh_experience_of(&member->buyer);
    int has = mh_max(0, had + points);
    int pace = mh_owns(band, member, "slow witted") ? 2 : 1;
    if (rank != HERO)
        has = mh_min(has, mh_max(had, pace * OF_A_HENCHMAN[COUNT_OF(OF_A_HENCHMAN) - 1]));
    node_set(member->entry, "experience", new_number(band->arena, has));
    mh_add(band, member->notes, MH_ADVANCE.name,
           mh_max(0, advances_at(rank, has / pace) - advances_at(rank, had / pace)));
    mh_note(band, EVENT_EXPERIENCE, member, "%s has %+d experience for %s, which makes %d",
            member->name, has - had, why, has);
}

/* Against several warbands, the highest rating counts. */
static int underdogs_bonus(const Band *band)
{
    int highest = 0;
    EACH_NODE (enemy, node_get(band->page, "against"))
        highest = mh_max(highest, node_int(mh_page_of(band->books, enemy->text), "rating"));
    return count_up_to(UNDERDOG, COUNT_OF(UNDERDOG), highest - node_int(band->page, "rating") - 1);
}

static void award_for_the_battle(const Band *band, Member *member)
{
    int led = node_get(member->notes, "led") && same_name(node_text(band->page, "result"), "won") &&
              member->count == 1;
    int felled = member->buyer.rank == HERO ? node_int(member->notes, "felled") : 0;
    int bonus = underdogs_bonus(band);
    Text why = {.arena = band->arena};
    text_add(&why, "surviving");
    text_add(&why, led ? ", leading the winners" : "");
    if (felled)
        text_format(&why, ", putting %d out of action", felled);
    if (bonus)
        text_format(&why, ", being the underdog (+%d)", bonus);
    mh_award(band, member, 1 + led + felled + bonus, text_string(&why));
}

static int claim_of(const Band *band, const Member *member)
{
    enum { MOST_EXPERIENCE = 100000 };
    const Node *heir = mh_list_get(band->list, "heir");
    const Type *type = member->buyer.type;
    if (member->count == 0 || member->buyer.rank != HERO ||
        (type && mh_is_among(band->arena, mh_type_get(type, "never"), "leads")) ||
        (heir && !(type && same_name(type->name, heir->text))))
        return -1;
    return MOST_EXPERIENCE * member->buyer.warrior->profile[STAT_LD - STAT_M] +
           mh_min(node_int(member->entry, "experience"), MOST_EXPERIENCE - 1);
}

static Member *successor_in(const Band *band)
{
    Member *best = NULL;
    EACH_MEMBER (member, band) {
        int lead = claim_of(band, member) - (best ? claim_of(band, best) : -1);
        while (best && lead == 0) {
            lead = mh_roll_dice(band, ROLL_LEADER, member, 1);
            lead -= mh_roll_dice(band, ROLL_LEADER, best, 1);
        }
        best = lead > 0 ? member : best;
    }
    return best;
}

/* A side of no known list may never have had a leader, and then needs none. */
void mh_find_leader(Band *band)
{
    if (mh_leader_of(band) ||
        !(node_get(band->page, "lost_leader") || node_count(node_get(band->roster, "battles")) > 0))
        return;
    Member *successor =
        band->list || node_get(band->page, "lost_leader") ? successor_in(band) : NULL;
    if (successor) {
        mh_gain(band, successor, "skills", "leader");
        mh_note(band, EVENT_NEW_LEADER, successor, "%s takes command", successor->name);
    } else if (mh_list_get(band->list, "heir") && band->count > 0) {
        mh_note(band, EVENT_NEW_LEADER, NULL, "With no %s to hold them together, %s are no more",
                mh_list_get(band->list, "heir")->text, band->name);
        node_set(band->page, "members", new_node(band->arena, NODE_LIST));
        band->count = 0;
    }
}

static void award_experience(Band *band, Member *nobody)
{
    (void)nobody;
    node_remove(band->page, MH_EXPERIENCE.name);
    EACH_MEMBER (member, band)
        if (node_get(member->notes, "fought") && mh_can_learn(band, member))
            award_for_the_battle(band, member);
    mh_find_leader(band);
    Node *battle = add_map(band->arena, mh_list_in(band, band->roster, "battles"), NULL);
    add_text(band->arena, battle, "id", node_text(band->books, "id"));
    node_add(battle, "against", node_copy(band->arena, node_get(band->page, "against")));
    add_text(band->arena, battle, "result", node_text(band->page, "result"));
}

const Stage MH_EXPERIENCE = {"experience", false, award_experience};
