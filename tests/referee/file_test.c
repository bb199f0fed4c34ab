/* The fight file: damage, newer versions, and fights that earlier releases saved. */
#include <glob.h>

#include "fights.h"
#include "text/names.h"

static const char *played(void)
{
    start(SKIRMISH);
    act("aim; attack orc 1", "34,7");
    act("attack orc 2", "10");
    return fight_bytes();
}

static const char *replaced(const char *text, const char *old, const char *with)
{
    const char *at = strstr(text, old);
    cr_assert(at != NULL, "no %s in %s", old, text);
    return arena_format(test_arena(), "%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
}

static const char *line_of(const char *text, int line)
{
    for (; line > 1; line--)
        text = strchr(text, '\n') + 1;
    return arena_copy_n(test_arena(), text, strcspn(text, "\n") + 1);
}

/* The way to edit a line on purpose. */
static const char *without_sums(const char *text)
{
    for (const char *at; (at = strstr(text, ",\"check\":\"")) != NULL;)
        text = replaced(text, arena_copy_n(test_arena(), at, strcspn(at, "}")), "");
    return text;
}

static void expect_refused(const char *bytes, const char *why)
{
    static const char *const commands[] = {"show", "log", "undo", "odds", "play"};
    put_file("f", bytes);
    expect_contains(expect_failure(FRAY_BAD_INPUT, "no", NULL), why);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Ran ran = RUN(commands[i], "f");
        cr_expect_eq(ran.status, FRAY_BAD_INPUT);
        expect_contains(ran.messages, why);
    }
    cr_expect_str_eq(fight_bytes(), bytes);
}

Test(file, new_never_overwrites_and_needs_nothing_beside_it)
{
    const char *bytes = played();
    cr_expect_eq(RUN("new", "s.yaml", "f").status, FRAY_BAD_INPUT);
    cr_expect_str_eq(fight_bytes(), bytes);
    expect_contains(RUN("show", "s.yaml").messages, "not a fight file");
    fray_put_file(test_fray(), "s.yaml", NULL, 0);
    act("parry", NULL);
    cr_expect(strncmp(fight_bytes(), bytes, strlen(bytes)) == 0, "it is only added to");
}

Test(file, a_newer_one_is_left_alone)
{
    expect_refused(replaced(played(), "\"version\":1", "\"version\":2"), "newer Fray");
}

Test(file, damage_in_the_middle_is_found)
{
    const char *bytes = played();
    const char *third = line_of(bytes, 3);
    expect_refused(replaced(bytes, "\"face\": 34", "\"face\": 35"), "damaged");
    expect_refused(replaced(bytes, "WS50", "WS60"), "damaged");
    expect_refused(replaced(bytes, third, "rubbish\n"), "damaged");
    expect_refused(replaced(bytes, line_of(bytes, 2), ""), "missing");
    expect_refused(replaced(bytes, third, arena_format(test_arena(), "%s%s", third, third)),
                   "twice");
    cr_expect_eq(RUN("show", "f", "--recover").status, FRAY_BAD_INPUT);
}

Test(file, a_torn_end_is_reported_and_the_rest_offered)
{
    const char *bytes = played();
    size_t whole = strlen(bytes) - strlen(line_of(bytes, 4));
    expect_refused(arena_copy_n(test_arena(), bytes, whole + 60), "lines 1 to 3 are whole");
    cr_expect_str_eq(awaited(RUN_OK("show", "f", "--recover", "--json")), "Brand action");
    cr_expect_eq(strlen(fight_bytes()), whole + 60);
    RUN_OK("do", "f", "--recover");
    cr_expect_str_eq(fight_bytes(), arena_copy_n(test_arena(), bytes, whole));
}

Test(file, cut_anywhere_it_opens_whole_or_is_refused)
{
    const char *bytes = played();
    for (size_t size = 0; size < strlen(bytes); size++) {
        fray_put_file(test_fray(), "f", bytes, size);
        bool ends_a_line = size > 0 && (bytes[size - 1] == '\n' || bytes[size] == '\n');
        bool is_whole = ends_a_line && size > strlen(line_of(bytes, 1));
        cr_expect_eq(RUN("show", "f").status, is_whole ? FRAY_DONE : FRAY_BAD_INPUT, "%zu", size);
    }
}

Test(file, one_that_has_been_through_windows_opens)
{
    const char *bytes = played();
    Text sent = {.arena = test_arena()};
    text_add(&sent, "\xEF\xBB\xBF");
    for (const char *at = bytes; at[1]; at++)
        text_add_n(&sent, *at == '\n' ? "\r\n" : at, *at == '\n' ? 2 : 1);
    put_file("f", text_string(&sent));
    act("parry", NULL);
    RUN_OK("undo", "f", "3");
}

Test(file, one_that_a_json_tool_has_sorted_opens)
{
    const char *bytes = replaced(without_sums(played()), "{\"fray\":\"fight\",\"version\":1,",
                                 "{\"version\": 1, \"fray\": \"fight\", ");
    put_file("f",
             replaced(bytes, "{\"line\":3,\"kind\":\"do\",", "{\"kind\": \"do\", \"line\": 3, "));
    act("parry", NULL);
}

Test(file, an_answer_that_no_longer_fits_is_asked_again)
{
    const char *bytes = without_sums(played());
    put_file("f",
             replaced(bytes, "\"command\": \"attack Orc 2\"", "\"command\": \"pounce on Orc 2\""));
    Ran ran = RUN_OK("show", "f", "--json");
    cr_expect_str_eq(awaited(ran), "Brand action");
    cr_expect_eq(node_int(fighter_in(ran, "Orc 1"), "wounds"), 2);
    cr_expect_str_eq(dice_of(act("attack orc 1", "99"), true), "Brand.hit=99 typed");
}

Test(file, history_is_not_judged_again)
{
    const char *bytes = without_sums(played());
    put_file("f", replaced(bytes, "WS50", "WS5"));
    Ran ran = RUN_OK("log", "f", "--json");
    cr_expect_eq(node_int(fighter_in(ran, "Orc 1"), "wounds"), 2);
    expect_contains(dice_of(ran, true), "Ulla.damage=7");
}

Test(file, no_edit_of_one_byte_can_crash_it)
{
    played();
    act("Ulla: plan aim if wounds < 3 else auto; gm modifier Orc 2 5 mud", "hit=3");
    const char *bytes = without_sums(fight_bytes());
    size_t size = strlen(bytes);
    int opened = 0;
    for (size_t at = size - strlen(line_of(bytes, 5)); at < size; at++) {
        char *changed = (char *)arena_copy(test_arena(), bytes);
        changed[at] = (char)(changed[at] == '9' ? '0' : '9');
        put_file("f", changed);
        FrayStatus status = RUN("do", "f", "auto; auto; auto; auto; auto").status;
        cr_expect_neq(status, FRAY_SYSTEM_FAILED, "%s", changed + at);
        opened += status == FRAY_DONE;
    }
    cr_expect_gt(opened, 0);
}

/* The notes of undos are worded when the log is written; all else is as it was told. */
static const char *stored_events(const Node *log)
{
    Text text = {.arena = test_arena()};
    EACH_NODE (event, node_get(log, "events")) {
        const char *kind = node_text(event, "kind");
        text_add(&text, same_name(kind, "undo") || same_name(kind, "redo") ? kind : json_of(event));
    }
    return text_string(&text);
}

/* A later release may add keys to a map. */
static void expect_kept(const char *path, const Node *now, const Node *was)
{
    if (was && !was->first)
        cr_expect_str_eq(json_of(now), json_of(was), "%s: %s", path, was->key ? was->key : "");
    int index = 0;
    EACH_NODE (part, was)
        expect_kept(path, was->kind == NODE_MAP ? node_get(now, part->key) : node_at(now, index++),
                    part);
}

static void expect_as_it_was(const char *path, Ran now, const Node *was)
{
    cr_expect(strcmp(stored_events(now.json), stored_events(was)) == 0, "%s: the events", path);
    static const char *const of_the_fight[] = {"round", "order", "over", "result", "winner"};
    static const char *const of_the_question[] = {"fighter", "kind"};
    static const char *const of_a_fighter[] = {"wounds",     "status", "out",  "at",
                                               "conditions", "orders", "plan", "plan_dice"};
    static const char *const if_he_had[] = {"side", "effects", "uses", "contacts", "engaged_with"};
    expect_kept(path, node_get(now.json, "sides"), node_get(was, "sides"));
    expect_kept(path, node_get(now.json, "post_battle"), node_get(was, "post_battle"));
    for (int i = 0; i < COUNT_OF(of_the_fight); i++)
        cr_expect_str_eq(json_of(node_path(now.json, of_the_fight[i])),
                         json_of(node_path(was, of_the_fight[i])), "%s: %s", path, of_the_fight[i]);
    for (int i = 0; i < COUNT_OF(of_the_question); i++)
        cr_expect_str_eq(node_text(node_get(now.json, "pending"), of_the_question[i]),
                         node_text(node_get(was, "pending"), of_the_question[i]), "%s", path);
    EACH_NODE (fighter, node_get(was, "fighters")) {
        const char *name = node_text(fighter, "name");
        for (int i = 0; i < COUNT_OF(if_he_had); i++)
            expect_kept(path, node_get(fighter_in(now, name), if_he_had[i]),
                        node_get(fighter, if_he_had[i]));
        for (int i = 0; i < COUNT_OF(of_a_fighter); i++)
            cr_expect_str_eq(json_of(node_get(fighter_in(now, name), of_a_fighter[i])),
                             json_of(node_get(fighter, of_a_fighter[i])), "%s: %s of %s", path,
                             of_a_fighter[i], name);
    }
}

/* Never change these files: a release that cannot pass this has broken its users' fights. */
Test(file, fights_saved_by_earlier_releases_open_and_go_on)
{
    glob_t found = {0};
    cr_assert_eq(glob(PROJECT_ROOT "/tests/referee/saved/*.fight", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i] + sizeof PROJECT_ROOT;
        put_file("f", project_file(path, NULL));
        Ran ran = RUN_OK("log", "f", "--json");
        cr_expect_str_eq(ran.messages, "", "%s", path);
        expect_as_it_was(path, ran,
                         document_of(project_file(replaced(path, ".fight", ".json"), NULL)));
        const Node *choice = node_first(node_get(node_get(ran.json, "pending"), "choices"));
        ran = act(choice ? choice->text : "say \"So it ended.\"", NULL);
        if (same_name(node_text(node_get(ran.json, "post_battle"), "stage"), "open"))
            cr_expect_null(node_get(act("auto all", NULL).json, "pending"), "%s", path);
        if (!node_true(RUN_OK("show", "f", "--json").json, "over"))
            cr_expect(node_true(RUN_OK("play", "f", "--auto", "--json").json, "over"), "%s", path);
        cr_expect_gt(node_count(node_get(RUN_OK("log", "f", "--new", "--json").json, "events")), 0);
        /* Every position on the way has to open, back to the start. */
        while (node_true(RUN_OK("undo", "f", "--json").json, "can_undo"))
            continue;
    }
    globfree(&found);
}
