/* Reading a table, and where a base can stand on it. */
#include "mordheim/table/places.h"
#include "mordheim/table/sight.h"
#include "table/tables.h"

static const char *refusal(const char *yaml)
{
    Report report = {.arena = test_arena()};
    const Node *scenario = document_of(arena_format(test_arena(), "table: %s", yaml));
    cr_assert_null(mh_table_read(test_arena(), node_get(scenario, "table"), &report), "%s", yaml);
    cr_expect_eq(report.status, 2);
    cr_expect_eq(report.line, 1, "%s", report.message);
    return report.message;
}

Test(terrain, a_piece_is_a_block_from_its_corner_nearest_the_origin)
{
    const Table *table = table_of("{size: [48, 36], terrain: [{name: tower, at: [10, 11], size: "
                                  "[4, 2.5], height: 3, level: 1.5}]}");
    const Piece *tower = &table->pieces[0];
    cr_expect(table->width == 4800 && table->depth == 3600);
    cr_expect(tower->kind == PIECE_BLOCK && tower->top == 300 && tower->level == 150);
    cr_expect(tower->box.x0 == 1000 && tower->box.y0 == 1100 && tower->box.x1 == 1400 &&
              tower->box.y1 == 1350);
}

Test(terrain, a_size_may_be_written_as_people_say_it)
{
    cr_expect_eq(table_of("{size: 48 x 36}")->depth, 3600);
    cr_expect_eq(table_of("{size: '48\"×30.5\"'}")->depth, 3050);
}

Test(terrain, every_piece_has_a_name_of_its_own)
{
    const Table *table =
        table_with(TOWER ", " TOWER ", {kind: wall, at: [1, 1], size: [3, 0.5], height: 1}");
    cr_expect_str_eq(table->pieces[1].name, "tower 2");
    cr_expect_str_eq(table->pieces[2].name, "wall 3");
}

Test(terrain, mistakes_are_named)
{
    static const char *const CASES[][2] = {
        {"riuns", "\"ruins\""},
        {"{sise: [4, 4]}", "size"},
        {"{size: [48]}", "two numbers"},
        {"{size: [400, 48]}", "300"},
        {"{terrain: tower}", "list of pieces"},
        {"{terrain: [{at: [1, 1], size: [1, 1]}]}", "needs `height`"},
        {"{terrain: [{at: [1, 1], height: 2}]}", "needs `size`"},
        {"{terrain: [{at: [47, 1], size: [2, 1], height: 2}]}", "past the table"},
        {"{terrain: [{at: [1, 1], size: [-2, 1], height: 2}]}", "size"},
        {"{terrain: [{kind: lader, at: [1, 1], height: 2}]}", "\"ladder\""},
        {"{terrain: [{kind: ladder, at: [1, 1], height: 2}]}", "leads nowhere"},
        {"{terrain: [" TOWER ", {kind: ladder, at: [11.5, 11.5], height: 3}]}", "no room"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *message = refusal(CASES[i][0]);
        expect_contains(message, CASES[i][1]);
    }
}

Test(terrain, the_limit_is_500_pieces)
{
    Text pieces = {.arena = test_arena()};
    for (int i = 0; i < MAX_PIECES; i++)
        text_format(&pieces, "%s{at: [%d, %d], size: [1, 1], height: 2}", i ? ", " : "",
                    2 + i % 25 * 4, 2 + i / 25 * 4);
    const Table *table = table_of(
        arena_format(test_arena(), "{size: [110, 90], terrain: [%s]}", text_string(&pieces)));
    cr_expect_eq(mh_piece_under(table, inches(98.5, 78.5, 2)), MAX_PIECES - 1);
    const char *message =
        refusal(arena_format(test_arena(), "{terrain: [%s, " TOWER "]}", text_string(&pieces)));
    expect_contains(message, "limit of 500");
}

Test(terrain, the_ruins_are_the_same_turned_half_round)
{
    const Table *table = table_of("ruins");
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        Point a = random_place(table, &random);
        Point b = random_place(table, &random);
        Point turned_a = mh_point(table->width - a.x, table->depth - a.y, a.z);
        Point turned_b = mh_point(table->width - b.x, table->depth - b.y, b.z);
        cr_assert_eq(mh_fit(table, turned_a, NULL), FITS);
        cr_assert_eq(mh_sight(table, a, b), mh_sight(table, turned_a, turned_b));
        cr_assert_eq(mh_is_in_clear_view(table, a, b), mh_sight(table, a, b) == SIGHT_CLEAR);
    }
}

Test(places, distances_run_from_edge_to_edge_in_three_dimensions)
{
    cr_expect_eq(mh_distance(inches(1, 1, 0), inches(10, 1, 0)), 800);
    cr_expect_eq(mh_distance(inches(1, 1, 0), inches(6, 1, 3)), 500);
    cr_expect_eq(mh_distance(inches(1, 1, 0), inches(1, 1, 3)), 300);
    cr_expect(mh_within(inches(1, 1, 0), inches(10, 1, 0), 800));
    cr_expect_not(mh_within(inches(1, 1, 0), inches(10.01, 1, 0), 800));
    cr_expect(mh_bases_touch(inches(1, 1, 0), inches(2, 1, 0)));
    cr_expect_not(mh_bases_overlap(inches(1, 1, 0), inches(2, 1, 0)));
    cr_expect_not(mh_bases_touch(inches(1, 1, 0), inches(2.1, 1, 0)));
    cr_expect_not(mh_bases_touch(inches(1, 1, 0), inches(2, 1, 1)));
}

Test(places, a_round_base_fits_or_does_not)
{
    const Table *table = table_with(TOWER ", {kind: floor, at: [20, 20], size: [4, 4], height: 3}");
    cr_expect_eq(mh_fit(table, inches(9.5, 12, 0), NULL), FITS);
    cr_expect_eq(mh_fit(table, inches(9.51, 12, 0), NULL), FIT_IN_TERRAIN);
    cr_expect_eq(mh_fit(table, inches(9.64, 9.64, 0), NULL), FITS);
    cr_expect_eq(mh_fit(table, inches(10, 12, 3), NULL), FITS);
    cr_expect_eq(mh_fit(table, inches(9.9, 12, 3), NULL), FIT_IN_THE_AIR);
    cr_expect_eq(mh_fit(table, inches(22, 22, 0), NULL), FITS);
    cr_expect_eq(mh_fit(table, inches(22, 22, 3), NULL), FITS);
    cr_expect_eq(mh_fit(table, inches(0.49, 5, 0), NULL), FIT_OFF_TABLE);
    cr_expect_eq(mh_fit(table, inches(5, 47.51, 0), NULL), FIT_OFF_TABLE);
}

Test(places, friends_may_be_touched_and_the_shunned_may_not)
{
    const Point others[] = {inches(5, 5, 0), inches(8, 5, 0), {0}};
    Crowd crowd = crowd_of(others, 3);
    crowd.shunned = (const bool[]){false, true, false};
    cr_expect_eq(mh_in_the_way(&crowd, inches(6, 5, 0)), -1);
    cr_expect_eq(mh_in_the_way(&crowd, inches(5.9, 5, 0)), 0);
    cr_expect_eq(mh_in_the_way(&crowd, inches(7, 5, 0)), 1);
    cr_expect_eq(mh_in_the_way(&crowd, inches(0.5, 0.5, 0)), -1);
    crowd.self = 0;
    cr_expect_eq(mh_in_the_way(&crowd, inches(5, 5, 0)), -1);
}

Test(places, the_nearest_free_ground_and_a_place_on_a_piece)
{
    const Table *table = table_with(TOWER);
    Point found;
    cr_assert(mh_nearest_free(table, &NO_CROWD, inches(10.5, 12, 0), ANY_LENGTH, &found));
    expect_point(found, 9.5, 12, 0);
    cr_expect_not(mh_nearest_free(table, &NO_CROWD, inches(12, 12, 0), 200, &found));
    cr_assert(mh_place_on(table, &NO_CROWD, 0, inches(5, 12, 0), &found));
    expect_point(found, 10.5, 12, 3);
}

Test(places, an_edge_is_near_within_an_inch_of_the_base)
{
    const Table *table = table_with(TOWER);
    Point below;
    cr_assert(mh_near_edge(table, inches(11.5, 12, 3), &below));
    expect_point(below, 9.5, 12, 0);
    cr_expect_not(mh_near_edge(table, inches(11.51, 12, 3), &below));
    cr_expect_not(mh_near_edge(table, inches(9.5, 12, 0), &below));
}

Test(places, a_parapet_or_a_roof_that_goes_on_is_no_edge)
{
    Point below;
    Point at = inches(10.8, 12, 3);
    cr_expect_not(mh_near_edge(
        table_with(TOWER ", {kind: wall, at: [10, 10], size: [0.2, 4], height: 4}"), at, &below));
    cr_expect_not(
        mh_near_edge(table_with(TOWER ", {at: [6, 10], size: [4, 4], height: 3}"), at, &below));
    cr_assert(
        mh_near_edge(table_with(TOWER ", {at: [6, 10], size: [4, 4], height: 1}"), at, &below));
    cr_expect_eq(below.z, 100);
}

Test(sight, clear_covered_and_blocked)
{
    const Table *table =
        table_with(TOWER ", {kind: wall, at: [30, 10], size: [0.5, 4], height: 0.8},"
                         "{kind: floor, at: [20, 30], size: [6, 6], height: 3}");
    cr_expect_eq(mh_sight(table, inches(5, 5, 0), inches(20, 5, 0)), SIGHT_CLEAR);
    cr_expect_eq(mh_sight(table, inches(5, 12, 0), inches(20, 12, 0)), SIGHT_NONE);
    cr_expect_eq(mh_sight(table, inches(5, 10, 0), inches(14.5, 10, 0)), SIGHT_COVER,
                 "round a corner");
    cr_expect_eq(mh_sight(table, inches(20, 12, 0), inches(31, 12, 0)), SIGHT_COVER,
                 "behind a low wall");
    cr_expect_eq(mh_sight(table, inches(31, 12, 0), inches(20, 12, 0)), SIGHT_CLEAR,
                 "over his own wall");
    cr_expect_eq(mh_sight(table, inches(13.5, 12, 3), inches(22, 12, 0)), SIGHT_CLEAR,
                 "from a roof's edge");
    cr_expect_eq(mh_sight(table, inches(10.5, 12, 3), inches(15, 12, 0)), SIGHT_NONE,
                 "from its far side");
    cr_expect_eq(mh_sight(table, inches(15, 33, 0), inches(30, 33, 0)), SIGHT_CLEAR,
                 "under a floor");
    cr_expect_eq(mh_sight(table, inches(23, 33, 3), inches(23, 33, 0)), SIGHT_NONE,
                 "through a floor");
}

Test(sight, no_long_line_slips_between_two_corners_that_touch)
{
    const Table *table =
        table_of("{size: [72, 72], terrain: [{at: [27.56, 25.15], size: [2.33, 2.09], height: 5}, "
                 "{at: [25.23, 27.24], size: [2.33, 2.09], height: 5}]}");
    cr_expect_eq(mh_sight(table, mh_point(200, 200, 0), mh_point(3395, 3355, 0)), SIGHT_NONE);
}

Test(sight, a_line_an_inch_wide)
{
    Point from = inches(1, 5, 0);
    Point aim = inches(6, 5, 0);
    cr_expect(mh_on_line(from, aim, 1600, inches(18, 5, 0)));
    cr_expect_not(mh_on_line(from, aim, 1600, inches(18.1, 5, 0)));
    cr_expect(mh_on_line(from, aim, 1600, inches(10, 5.9, 0)));
    cr_expect_not(mh_on_line(from, aim, 1600, inches(10, 6.1, 0)));
    cr_expect_not(mh_on_line(aim, from, 1600, inches(10, 5, 0)));
}
