/* Whose secrets are kept, and that none of them reaches the players. */
#include <regex.h>

#include "walk.h"

/* The Horrors' numbers are ones that no sum of the Party's can come to. */
static const char CRYPT[] =
    "game: wfrp2e\nmap: |\n  .....\n  .....\nsides:\n"
    "  - name: Horrors\n    fighters:\n"
    "      - {name: Wight, at: B1, profile: WS47 BS43 S37 T37 Ag43 WP47 W23 A2,\n"
    "         weapons: [sword, shield], skills: [dodge blow], armour: [mail shirt]}\n"
    "      - {name: Ghoul, at: D2, profile: WS47 BS43 S37 T37 Ag43 WP47 W23, weapons: [bow]}\n"
    "  - name: Party\n    fighters:\n"
    "      - {name: Ulla, at: A1, initiative: 50, profile: WS50 S40 T30 Ag40 W12 FP1,\n"
    "         weapons: [sword, shield]}\n"
    "      - {name: Brand, at: C2, initiative: 60, profile: WS40 S40 T30 Ag40 W12, weapons: "
    "[axe]}\n";

#define WARBANDS(ground)                                                                           \
    "game: mordheim\n" ground "sides:\n"                                                           \
    "  - name: Horrors\n    fighters:\n"                                                           \
    "      - {name: Wight, profile: WS7 BS7 S4 T5 W3 I9 A2 Ld10, weapons: [sword, buckler]}\n"     \
    "      - {name: Ghoul, profile: WS7 BS7 S4 T5 W3 I9 Ld10, weapons: [club, bow]}\n"             \
    "  - name: Party\n    fighters:\n"                                                             \
    "      - {name: Ulla, profile: WS4 S3 W2 A2, weapons: [sword, bow], armour: [heavy armour]}\n" \
    "      - {name: Brand, count: 2, profile: W2, weapons: [sword, dagger]}\n"

static const char WFRP_SECRETS[] =
    "[^0-9](4[37]|3[37]|[256]7|[256]3)[^0-9]|/23|(Wight|Ghoul) has (initiative|[0-9])|"
    "(Wight|Ghoul) rolls for initiative. \\(|TB [0-9]|degree";
static const char MORDHEIM_SECRETS[] =
    "(WS|BS) ?7|[^A-Za-z](T ?5|I ?9|S ?4|Strength 4)|Ld ?10|[0-9]/3|total of|"
    "(Wight|Ghoul) loses [^.]*left|wounds? (Wight|Ghoul)[^.]*\\. \\([^)]*needs";

/* What the dice showed is no secret, nor is a count of rounds or lines. */
static const char PUBLIC[] =
    "d100 [0-9]+( & [0-9]+)*|\"(face|revision|round|min|max)\": [0-9]+|its dice: [^)]*|"
    "(Ulla|Brand) [^.]*[a-z]+ the [A-Za-z]+ test by [0-9]+ degree|[Rr]ound [0-9]+|NAME S4";

static const char *first_match(const char *pattern, const char *text, size_t *length)
{
    regex_t compiled;
    regmatch_t match;
    cr_assert_eq(regcomp(&compiled, pattern, REG_EXTENDED), 0);
    bool found = regexec(&compiled, text, 1, &match, 0) == 0;
    regfree(&compiled);
    *length = found ? (size_t)(match.rm_eo - match.rm_so) : 0;
    return found ? text + match.rm_so : NULL;
}

static const char *without_public(const char *output)
{
    regex_t compiled;
    regmatch_t match;
    char *text = (char *)arena_copy(test_arena(), output);
    cr_assert_eq(regcomp(&compiled, PUBLIC, REG_EXTENDED), 0);
    for (char *at = text; regexec(&compiled, at, 1, &match, 0) == 0; at += match.rm_eo)
        memset(at + match.rm_so, '#', (size_t)(match.rm_eo - match.rm_so));
    regfree(&compiled);
    return text;
}

static void expect_none(const char *secrets, Ran ran)
{
    size_t length = 0;
    const char *text = without_public(ran.output);
    const char *leak = first_match(secrets, text, &length);
    cr_assert_null(leak, "\"%.*s\" in: %.300s", (int)length, leak,
                   leak - text > 150 ? leak - 150 : text);
}

static void walk_and_watch(const char *scenario, const char *secrets, int seed)
{
    static const char *const GM[] = {
        "gm effect Wight rage +7 WS for 47 rounds; gm clear Wight rage", "Wight: test T",
        "gm set Ghoul wounds 3"};
    Random random = {(uint64_t)seed};
    walk_begin(scenario, seed);
    Ran ran = RUN_OK("do", "f", "gm secrets Horrors", "--ask", "--json");
    for (int step = 0; step < 70 && node_get(ran.json, "pending"); step++) {
        ran = walk_on(ran, &random);
        if (step % 16 == 5 && RUN("do", "f", GM[step / 16 % COUNT_OF(GM)]).status == FRAY_DONE)
            ran = step % 32 == 5 ? RUN_OK("undo", "f", "--json") : RUN_OK("show", "f", "--json");
        if (step % 3 == 0)
            expect_none(secrets, RUN_OK("show", "f", "--players", "--json"));
        else if (step % 3 == 1)
            expect_none(secrets, RUN_OK("show", "f", "--players", "--choices"));
        else
            expect_none(secrets, RUN_OK("show", "f", "--players"));
    }
    expect_none(secrets, RUN_OK("log", "f", "--players"));
    expect_none(secrets, RUN_OK("log", "f", "--players", "--format", "markdown"));
    expect_none(secrets, RUN_OK("log", "f", "--players", "--json"));
    size_t length = 0;
    cr_expect_not_null(first_match(secrets, without_public(RUN_OK("log", "f").output), &length));
}

Test(secrets, no_number_of_the_gms_is_in_anything_for_the_players_in_wfrp)
{
    for (int seed = 1; seed <= 4; seed++)
        walk_and_watch(CRYPT, WFRP_SECRETS, seed);
}

Test(secrets, nor_in_mordheim)
{
    for (int seed = 1; seed <= 3; seed++) {
        walk_and_watch(WARBANDS(""), MORDHEIM_SECRETS, seed);
        walk_and_watch(WARBANDS("table: physical\n"), MORDHEIM_SECRETS, seed);
        walk_and_watch(WARBANDS("table: physical\nrules: {melee_order: combat}\n"),
                       MORDHEIM_SECRETS, seed);
    }
}

static const char FLIP[] =
    "game: wfrp2e\nsides:\n"
    "  - {name: Orcs, control: orders, fighters: [{name: Orc, profile: WS37 S44 T45 Ag25 W13}]}\n"
    "  - {name: Party, fighters: [{name: Ulla, profile: WS41 S35 T40 Ag53 W12}]}\n";

static const char *those_hidden(void)
{
    const char *names = "";
    EACH_NODE (fighter, node_get(RUN_OK("show", "f", "--players", "--json").json, "fighters"))
        if (!node_get(fighter, "wounds"))
            names = arena_format(test_arena(), "%s%s;", names, node_text(fighter, "name"));
    return names;
}

Test(secrets, the_gms_sides_change_only_when_he_says)
{
    start(FLIP);
    act("gm control Orcs player; gm control Party orders", NULL);
    cr_expect_str_eq(those_hidden(), "Orc;");
    act("gm side add Wolves; gm add Wolf like Orc to Wolves; gm side add Watch team Party; gm add "
        "Guard like Ulla to Watch",
        NULL);
    cr_expect_str_eq(those_hidden(), "Orc;Wolf;");
    act("gm transfer Wolf to new side Tamed team Party", NULL);
    cr_expect_str_eq(those_hidden(), "Orc;Wolf;");
    act("gm secrets Watch, Orcs", NULL);
    cr_expect_str_eq(those_hidden(), "Orc;Guard;");
    cr_expect_not(node_true(node_path(act("gm secrets none", NULL).json, "sides.0"), "gm"));
    cr_expect_str_eq(those_hidden(), "");
    expect_contains(expect_failure(FRAY_BAD_INPUT, "gm secrets Orks", NULL), "Orcs");
    RUN_OK("new", "s.yaml", "g", "--hide", "Party");
    expect_lacks(RUN_OK("show", "g", "--players").output, "/12");
}

Test(secrets, a_file_that_stores_none_has_those_that_it_began_with)
{
    start(FLIP);
    act("gm control Orcs player", NULL);
    const char *lines = "";
    for (const char *at = fight_bytes(); *at; at += strcspn(at, "\n") + 1) {
        Node *line = document_of(arena_copy_n(test_arena(), at, strcspn(at, "\n")));
        node_remove(line, "check");
        node_remove(node_find(line, "position"), "gm_sides");
        lines = arena_format(test_arena(), "%s%s\n", lines, json_of(line));
    }
    put_file("f", lines);
    cr_expect_str_eq(those_hidden(), "Orc;");
}

Test(secrets, one_who_is_hiding_is_not_on_the_players_map)
{
    start(
        "game: mordheim\nfirst_turn: Horrors\n"
        "table: {size: [24, 24], terrain: [{name: Hut, at: [8, 8], size: [8, 4], height: 4}]}\n"
        "sides:\n  - {name: Party, fighters: [{name: Ulla, at: [12, 1], weapons: [bow]}]}\n"
        "  - {name: Horrors, fighters: [{name: Ghoul, at: [12, 20]}, {name: Rat, at: [2, 22]}]}\n");
    act("Ghoul: move to 11.75,17.25; Ghoul: hide; gm move Ghoul to 11,17.25; gm hide Ghoul", NULL);
    expect_contains(RUN_OK("show", "f", "--svg").output, "Ghoul at");
    const char *picture = RUN_OK("show", "f", "--svg", "--players").output;
    expect_lacks(picture, "Ghoul at");
    expect_contains(picture, "Ghoul, hidden");
    expect_contains(picture, "Rat at");
    expect_contains(RUN_OK("log", "f").output, "17.25");
    expect_lacks(RUN_OK("log", "f", "--players").output, "17.25");
    expect_lacks(RUN_OK("log", "f", "--players", "--json").output, "17.25");
    expect_contains(RUN_OK("show", "f", "--players").output, "hidden");
}

Test(secrets, nor_is_his_height_given)
{
    start("game: mordheim\ntable: physical\nfirst_turn: Horrors\nsides:\n"
          "  - {name: Party, fighters: [{name: Ulla}]}\n"
          "  - {name: Horrors, fighters: [{name: Ghoul}]}\n");
    act("Ghoul: climb standard 3", "climb=1");
    Ran seen = RUN_OK("show", "f", "--players", "--json");
    cr_expect_not_null(node_get(fighter_in(seen, "Ghoul"), "height"));
    act("gm hide Ghoul", NULL);
    seen = RUN_OK("show", "f", "--players", "--json");
    cr_expect_null(node_get(fighter_in(seen, "Ghoul"), "height"));
}

Test(secrets, the_players_are_not_told_which_sides_lack_orders)
{
    start(CRYPT);
    expect_contains(RUN_OK("show", "f", "--json").output, "Horrors: orders answers standing");
    expect_lacks(RUN_OK("show", "f", "--players", "--json").output, "Horrors: orders");
}
