/* Where the sides start. Two face each other in lines, and more stand in blocks round a ring. */
#include "wfrp/ground/map/map.h"

enum { FILE_LENGTH = 50 };

typedef struct Spot {
    int x, y;
} Spot;

/*
 * For each number of sides, where they stand, in halves of the distance. A diagonal is one square,
 * so a regular figure would not be fair. In these, each side is the whole distance from both of
 * its neighbours, and no nearer to any other.
 */
static const struct {
    Extent size;
    Spot spots[MAX_SIDES];
} RINGS[MAX_SIDES + 1] = {
    [3] = {{2, 2}, {{0, 0}, {2, 0}, {1, 2}}},
    [4] = {{2, 2}, {{0, 0}, {2, 0}, {2, 2}, {0, 2}}},
    [5] = {{4, 4}, {{1, 0}, {3, 0}, {4, 2}, {2, 4}, {0, 2}}},
    [6] = {{6, 4}, {{2, 0}, {4, 0}, {6, 2}, {4, 4}, {2, 4}, {0, 2}}},
    [7] = {{6, 6}, {{2, 0}, {4, 0}, {6, 2}, {6, 4}, {4, 6}, {2, 4}, {0, 2}}},
    [8] = {{6, 6}, {{2, 0}, {4, 0}, {6, 2}, {6, 4}, {4, 6}, {2, 6}, {0, 4}, {0, 2}}},
};

/* Each side has room for the largest, in a block that is as nearly square as may be. */
static Extent block_for(const Setup *setup)
{
    int count = setup->largest_side;
    int width = 1;
    while (width * width < count)
        width++;
    return (Extent){width, (count + width - 1) / width};
}

static Extent ring_for(const Setup *setup, int squares_between)
{
    Extent block = block_for(setup);
    Extent halves = RINGS[setup->side_count].size;
    return (Extent){halves.width / 2 * (squares_between + block.width - 1) + block.width,
                    halves.height / 2 * (squares_between + block.height - 1) + block.height};
}

/* A side that joins in mid-fight never makes it smaller, so everybody keeps his square. */
Extent wfrp_field_for(const Setup *setup, int squares_between)
{
    int line = least(setup->largest_side, FILE_LENGTH) + FIELD_MARGIN;
    if (setup->side_count <= 2)
        return (Extent){squares_between + 1 + 2 * FIELD_MARGIN, line};
    Extent ring = ring_for(setup, squares_between);
    return (Extent){ring.width + 2 * FIELD_MARGIN, most(line, ring.height + 2 * FIELD_MARGIN)};
}

/* The first side is on the left. */
static Spot in_line(const Setup *setup, const Map *map, int margin, int who)
{
    const Side *side = side_of_fighter(setup, who);
    int depth = most(0, margin - (who - side->first) / FILE_LENGTH);
    int top = (map->height - least(side->count, FILE_LENGTH)) / 2 + 1;
    return (Spot){side == setup->sides ? 1 + depth : map->width - depth,
                  top + (who - side->first) % FILE_LENGTH};
}

/* A block fills from its corner that is nearest the middle. */
static Spot in_ring(const Setup *setup, const Map *map, Extent ring, int turn, int who)
{
    Extent block = block_for(setup);
    Extent halves = RINGS[setup->side_count].size;
    int side = (setup->fighters[who].side + setup->side_count - turn % setup->side_count);
    Spot spot = RINGS[setup->side_count].spots[side % setup->side_count];
    int place = who - side_of_fighter(setup, who)->first;
    int column = place % block.width;
    int row = place / block.width;
    int left =
        1 + (map->width - ring.width) / 2 + spot.x * (ring.width - block.width) / halves.width;
    int top =
        1 + (map->height - ring.height) / 2 + spot.y * (ring.height - block.height) / halves.height;
    return (Spot){left + (2 * spot.x < halves.width ? block.width - 1 - column : column),
                  top + (2 * spot.y < halves.height ? block.height - 1 - row : row)};
}

int wfrp_usual_square(const Setup *setup, const Map *map, int turn, int who)
{
    int squares_between = map->squares_between;
    Spot spot;
    if (setup->side_count <= 2)
        spot = in_line(setup, map, squares_between ? FIELD_MARGIN : 0, who);
    else if (squares_between)
        spot = in_ring(setup, map, ring_for(setup, squares_between), turn, who);
    else
        spot = in_ring(setup, map, (Extent){map->width, map->height}, turn, who);
    return square_at(map, least(most(spot.x, 1), map->width), least(most(spot.y, 1), map->height));
}
