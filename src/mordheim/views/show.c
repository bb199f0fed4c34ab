/* How a fight stands, for `show`, posts and the page. */
#include "mordheim/actions/special/special.h"
#include "mordheim/ground/models.h"
#include "mordheim/melee/combats.h"
#include "mordheim/melee/melee.h"
#include "mordheim/table/draw.h"
#include "mordheim/views/views.h"

static void note_if(Arena *arena, Node *notes, bool holds, const char *note)
{
    if (holds)
        add_text(arena, notes, NULL, note);
}

static void show_model(const Context *cx, int who, Arena *arena, Node *shown, Node *notes)
{
    const Model *model = mh_model(cx, who);
    if (mh_is_physical(cx))
        add_number(arena, shown, "height", model->at.z / (double)ONE_INCH);
    else
        node_add(shown, "at", mh_point_node(arena, model->at));
    Node *contacts = add_list(arena, shown, "contacts");
    Text fighting = {.arena = arena};
    EACH_CONTACT (foe, cx, who) {
        text_separate(&fighting, node_count(contacts), mh_contact_count(cx, who), " and ");
        text_add(&fighting, mh_name(cx, foe));
        add_text(arena, contacts, NULL, mh_name(cx, foe));
    }
    note_if(arena, notes, fighting.length > 0,
            arena_format(arena, "fights %s", text_string(&fighting)));
    note_if(arena, notes, mh_is_physical(cx) && model->at.z > 0,
            arena_format(arena, "%s up", mh_inches(arena, model->at.z)));
    note_if(arena, notes, model->clinging, "clings to a wall");
    note_if(arena, notes, model->hidden, "hidden");
    note_if(arena, notes, model->fleeing, "fleeing");
    note_if(arena, notes, model->wild, "wild");
    note_if(arena, notes, mh_is_mounted(cx, who), "mounted");
    note_if(arena, notes, model->taunted_by != 0, "taunted");
    mh_note_traps(cx, who, arena, notes);
    note_if(arena, notes, model->reloading != 0, "reloading");
    note_if(arena, notes, model->moved != MOVED_NOT && model->moved != MOVED_CHARGED,
            MH_MOVED_NAMES[model->moved]);
    note_if(arena, notes, model->has_shot, "has shot");
    add_bool(arena, shown, "clinging", model->clinging);
    add_bool(arena, shown, "hidden", model->hidden);
    add_bool(arena, shown, "fleeing", model->fleeing);
}

void mh_show_fighter(const Context *cx, int who, Arena *arena, Node *shown)
{
    const Fighter *fighter = mh_fighter(cx, who);
    add_number(arena, shown, "wounds", fighter->wounds);
    add_number(arena, shown, "max_wounds", mh_stat(cx, who, STAT_W));
    add_text(arena, shown, "status",
             fighter->status == ROUTED ? mh_how_out(cx, who) : MH_STATUS_NAMES[fighter->status]);
    Node *notes = add_list(arena, shown, "notes");
    if (mh_poise(cx, who).parries)
        add_bool(arena, shown, "parry", mh_may_parry(cx, who));
    if (fighter->status == OUT && mh_fall_of(cx, who)->felled_by)
        add_text(arena, shown, "felled_by", mh_name(cx, mh_fall_of(cx, who)->felled_by - 1));
    if (mh_is_out(cx, who))
        return;
    bool in_melee =
        fighter->status == STANDING && mh_is_engaged(cx, who) && mh_fight(cx)->phase != PHASE_OVER;
    if (in_melee)
        add_text(arena, shown, "strike", mh_rank_told(arena, cx, who));
    note_if(arena, notes, mh_has_charged(fighter->onset), "charged");
    note_if(arena, notes, in_melee && fighter->strike == STRIKE_DONE, "has struck");
    note_if(arena, notes, in_melee && mh_waits(cx, who), "does not fight in this turn");
    note_if(arena, notes, fighter->parry_spent, "parry spent");
    /* That total has his enemy's WS in it. */
    if (fighter->parry_floor > 0)
        add_text(arena, add_list(arena, shown, "private_notes"), NULL,
                 arena_format(arena, "parry held for a total of %d or more", fighter->parry_floor));
    note_if(arena, notes, fighter->injury != STANDING,
            arena_format(arena, "about to be %s", MH_STATUS_NAMES[fighter->injury]));
    if (mh_on_table(cx))
        show_model(cx, who, arena, shown, notes);
}

static const char *phase_shown(Phase phase)
{
    if (phase == PHASE_OVER)
        return "over";
    if (phase == PHASE_SHOOTING)
        return "shooting";
    if (phase == PHASE_MOVEMENT || phase == PHASE_COMPULSORY)
        return "movement";
    return phase < PHASE_COMPULSORY ? "recovery" : "melee";
}

void mh_show_fight(const Context *cx, Arena *arena, Node *shown)
{
    add_text(arena, shown, "phase", phase_shown((Phase)mh_fight(cx)->phase));
    add_text(arena, shown, "active", mh_active_side(cx)->name);
    if (mh_table(cx))
        node_add(shown, "table", mh_table_node(arena, mh_table(cx)));
    else
        add_text(arena, shown, "table", mh_is_physical(cx) ? "physical" : NULL);
}

/* Those in melee as they would strike, then the rest who stand, the downed, and those who are out.
 */
static int precedence(const Context *cx, int who)
{
    if (!mh_is_standing(cx, who))
        return -1 - mh_fighter(cx, who)->status;
    return mh_is_engaged(cx, who) ? mh_rank(cx, who) : -1;
}

void mh_order_of_play(const Context *cx, int *order)
{
    for (int who = 0; who < mh_muster(cx)->count; who++) {
        int place = who;
        for (; place > 0 && precedence(cx, order[place - 1]) < precedence(cx, who); place--)
            order[place] = order[place - 1];
        order[place] = who;
    }
}

static const char *figure_note(const Context *cx, int who)
{
    const Model *model = mh_model(cx, who);
    if (!mh_is_standing(cx, who))
        return MH_STATUS_NAMES[mh_fighter(cx, who)->status];
    if (model->clinging)
        return "clinging";
    if (model->fleeing)
        return "fleeing";
    return model->hidden ? "hidden" : NULL;
}

static void draw_with(const Context *cx, void (*draw)(const Scene *, Text *), Text *out)
{
    if (!mh_table(cx))
        return;
    Figure figures[MAX_FIGHTERS];
    for (int who = 0; who < mh_muster(cx)->count; who++)
        figures[who] = (Figure){mh_name(cx, who), mh_warrior(cx, who)->side, mh_at(cx, who),
                                !mh_is_standing(cx, who), figure_note(cx, who)};
    Scene scene = {mh_table(cx), {0}, cx->setup->side_count, figures, mh_muster(cx)->count};
    for (int side = 0; side < scene.side_count; side++)
        scene.sides[side] = cx->setup->sides[side].name;
    draw(&scene, out);
}

void mh_draw(const Context *cx, Text *out)
{
    draw_with(cx, mh_draw_table, out);
}

void mh_draw_svg(const Context *cx, Text *out)
{
    draw_with(cx, mh_draw_table_svg, out);
}

const char *mh_carry_over(const Context *cx, int who, Arena *arena, Node *entry)
{
    const Fighter *fighter = mh_fighter(cx, who);
    if (mh_is_summoned(cx, who))
        return "summoned for one battle";
    if (fighter->status == OUT)
        return "out of action";
    node_remove(entry, "wounds");
    node_remove(entry, "status");
    node_remove(entry, "conditions");
    node_remove(entry, "at");
    node_remove(entry, "latecomer");
    if (fighter->wounds < mh_stat(cx, who, STAT_W))
        add_number(arena, entry, "wounds", fighter->wounds);
    if (fighter->status != STANDING && fighter->status != ROUTED)
        add_text(arena, entry, "status", MH_STATUS_NAMES[fighter->status]);
    return NULL;
}
