/* Silt's cell world for games: load a pack, step it, look at it and change it. This is C99.
 *
 * Places are in cells. X grows to the right and Y downward, and the middle of a cell has whole
 * coordinates. Time is in ticks, 60 to a second. Text is UTF-8.
 *
 * There is no global state, so any threads may use different levels at once. Each function says
 * which of two things it does with its level:
 *
 *   Reads:   several threads may read one level at once.
 *   Changes: no other call on that level may run at the same time.
 *
 * A function that can fail returns false or NULL, and fills in `error` unless that is NULL. It then
 * leaves the level as it was, except that after SILT_OUT_OF_MEMORY a level may only be freed.
 * No function keeps a pointer that it is given. */

#ifndef SILT_H
#define SILT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Types */

typedef struct silt_level silt_level;

typedef enum silt_error_code {
    SILT_BAD_ARGUMENT = 1,
    SILT_DAMAGED,        /* the bytes are no whole pack, or no saved state of this level */
    SILT_OTHER_REVISION, /* another revision of the engine made the pack */
    SILT_OUT_OF_MEMORY
} silt_error_code;

typedef struct silt_error
{
    silt_error_code code;
    char message[256]; /* in English */
} silt_error;

typedef struct silt_vector
{
    double x, y;
} silt_vector;

/* The cells from x to x + width - 1, and from y to y + height - 1. */
typedef struct silt_box
{
    int32_t x, y, width, height;
} silt_box;

/* These are bits, so that a set of them is a sum. An empty cell has none. */
typedef enum silt_phase {
    SILT_FIXED = 1,
    SILT_POWDER = 2,
    SILT_LIQUID = 4,
    SILT_GAS = 8
} silt_phase;

typedef enum silt_outcome { SILT_OPEN, SILT_MET, SILT_FAILED } silt_outcome;

typedef struct silt_info
{
    int32_t width, height;
    int32_t material_count; /* material 0 is empty space */
    int32_t object_count, probe_count, goal_count;
    int32_t player; /* an object, or -1 */
    const char *title, *hint;
    int64_t tick;
    silt_outcome outcome; /* SILT_MET once the level is won, and SILT_FAILED once it is lost */
} silt_info;

typedef enum silt_button {
    SILT_LEFT = 1,
    SILT_RIGHT = 2,
    SILT_UP = 4,
    SILT_DOWN = 8,
    SILT_JUMP = 16,
    SILT_USE = 32,
    SILT_TOOL = 64,
    SILT_NEXT_TOOL = 128
} silt_button;

typedef struct silt_input
{
    uint32_t buttons; /* a sum of silt_button */
    /* The cell that the tool is aimed at. Without a player, SILT_USE pulls the lever there. */
    bool is_aimed;
    int32_t aim_x, aim_y;
} silt_input;

typedef struct silt_material
{
    const char *id, *name;
    uint32_t phase;  /* a silt_phase, or 0 for empty space */
    uint32_t colour; /* 0xRRGGBB */
    double density;  /* kg/m³; a fixed solid with 0 never moves */
    int64_t count;   /* the cells of it in the world */
} silt_material;

typedef struct silt_cell
{
    uint8_t material;
    bool is_burning;
    uint16_t body;     /* the rigid body that it is part of, or 0 */
    float temperature; /* °C */
} silt_cell;

typedef struct silt_hit
{
    bool is_hit; /* if not, the rest is zero */
    int32_t x, y;
    silt_cell cell;
    double distance;    /* to where the ray enters the cell */
    silt_vector normal; /* of the side that it enters by; zero if it starts inside */
} silt_hit;

typedef enum silt_thing_kind { SILT_MATERIAL, SILT_BODY, SILT_OBJECT } silt_thing_kind;

typedef struct silt_overlap
{
    silt_thing_kind kind;
    int32_t index;
    int32_t cells; /* how many of the box's it has */
} silt_overlap;

typedef struct silt_body
{
    silt_vector centre;   /* of its mass */
    silt_vector velocity; /* cells a tick */
    double angle, spin;   /* radians and radians a tick, clockwise */
    double mass;          /* in cells of water */
} silt_body;

typedef struct silt_object
{
    const char *type; /* as in a scene's file, such as "lever" */
    const char *name;
    silt_box box;     /* where it is now */
    bool is_on;       /* whether it gives its signal, or is being given one */
    double health;    /* of a player or a creature */
    const char *text; /* what a text object shows at present, or else "" */
    int32_t property_count;
} silt_object;

typedef struct silt_property
{
    const char *name, *value;
} silt_property;

typedef struct silt_probe
{
    const char *name;
    double value; /* NaN if there is nothing to measure */
} silt_probe;

typedef struct silt_goal
{
    const char *name;
    silt_outcome outcome;
} silt_goal;

typedef enum silt_event_kind {
    SILT_CAME_ON, /* an object did: a lever was pulled, a pickup taken, an actor has died */
    SILT_WENT_OFF,
    SILT_GOAL_MET,
    SILT_GOAL_FAILED,
    SILT_WON,
    SILT_LOST
} silt_event_kind;

typedef struct silt_event
{
    silt_event_kind kind;
    int32_t index; /* of the object or the goal */
} silt_event;

/* Loading and stepping. Text that a level gives out is its own, and lasts until it is freed. */

/* Loads the bytes of a .siltpack file, at tick 0. Its steps use up to `threads` threads, or with 0
 * every core; the results are the same. The caller owns the level. Any thread may call this. */
silt_level *silt_load(const void *pack, size_t size, int32_t threads, silt_error *error);

/* Changes. NULL is ignored. */
void silt_free(silt_level *level);

/* Reads. The caller owns the struct. */
bool silt_get_info(const silt_level *level, silt_info *info, silt_error *error);

/* Changes. Runs one tick, during which `input` is held; NULL holds nothing. */
bool silt_step(silt_level *level, const silt_input *input, silt_error *error);

/* Reads. Returns what happened in the last step. The list is the level's, and lasts until the next
 * silt_step() or silt_restore(). */
const silt_event *silt_get_events(const silt_level *level, size_t *count, silt_error *error);

/* Cells */

/* Reads. The caller owns the struct. */
bool silt_get_material(const silt_level *level, int32_t index, silt_material *material,
                       silt_error *error);

/* Reads. Fills the caller's `cells`, row by row, from a box that lies in the world. Thrown cells
 * are in no place until they land. */
bool silt_read_cells(const silt_level *level, silt_box box, silt_cell *cells, silt_error *error);

/* Changes. Puts a material into the cells of a box that are empty, or that have one of the phases
 * `replaces`. Unless `mask` is NULL, it has a byte for each cell, row by row, and 0 spares the
 * cell. Material 0 erases. The box may reach beyond the world. */
bool silt_paint(silt_level *level, silt_box box, const uint8_t *mask, int32_t material,
                uint32_t replaces, silt_error *error);

/* Reads. Finds the first cell with one of the `phases` on a straight way, and fills the caller's
 * `hit`. The way may reach beyond the world, where it meets nothing. */
bool silt_cast_ray(const silt_level *level, silt_vector from, silt_vector to, uint32_t phases,
                   silt_hit *hit, silt_error *error);

/* Reads. Lists the materials, then the bodies and then the objects in a box. `count` is set to how
 * many there are, and the caller's `list` gets up to `capacity` of them. */
bool silt_find_overlaps(const silt_level *level, silt_box box, silt_overlap *list, size_t capacity,
                        size_t *count, silt_error *error);

/* Bodies. A number comes from a cell or an overlap. It holds until that body breaks or is gone. */

/* Reads. The caller owns the struct. */
bool silt_get_body(const silt_level *level, int32_t index, silt_body *body, silt_error *error);

/* Changes. At the body's centre, an impulse changes its velocity by impulse / mass. */
bool silt_push_body(silt_level *level, int32_t index, silt_vector place, silt_vector impulse,
                    silt_error *error);

/* Objects, probes and goals. Each of these reads, and fills a struct that the caller owns. */

bool silt_get_object(const silt_level *level, int32_t index, silt_object *object,
                     silt_error *error);
bool silt_get_property(const silt_level *level, int32_t object, int32_t index,
                       silt_property *property, silt_error *error);
/* A probe's value is the one after the last step, load or restore. */
bool silt_get_probe(const silt_level *level, int32_t index, silt_probe *probe, silt_error *error);
bool silt_get_goal(const silt_level *level, int32_t index, silt_goal *goal, silt_error *error);

/* The picture and the state. These update the level's caches, so they count as changes. */

/* Changes. Draws a box that lies in the world into the caller's `pixels`, with light, backdrops and
 * actors. A cell is four bytes: red, green, blue and alpha. Rows start `stride` bytes apart. */
bool silt_draw(silt_level *level, silt_box box, uint8_t *pixels, size_t stride, silt_error *error);

/* Changes. Sets the caller's `hash` to the one that silt-cli reports for this state. */
bool silt_get_hash(silt_level *level, uint64_t *hash, silt_error *error);

/* Changes. Returns the whole state, uncompressed. The bytes are the level's, and last until the
 * next silt_save(). */
const void *silt_save(silt_level *level, size_t *size, silt_error *error);

/* Changes. Goes back to a state that a level of the same pack has saved, on any machine. */
bool silt_restore(silt_level *level, const void *state, size_t size, silt_error *error);

#ifdef __cplusplus
}
#endif

#endif
