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
 * leaves the level as it was, except that after SILT_ERROR_SYSTEM a level may only be freed.
 * No function keeps a pointer that it is given.
 *
 * A later release may add functions, and values to the enums. It changes no struct. */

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
    SILT_ERROR_BAD_ARGUMENT = 1,
    SILT_ERROR_DAMAGED,        /* the bytes are no whole pack, or no saved state of this level */
    SILT_ERROR_OTHER_REVISION, /* another revision of the engine made the pack */
    SILT_ERROR_SYSTEM          /* the system has refused memory or a thread */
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

/* Every cell has one of these bits. */
typedef enum silt_phase {
    SILT_PHASE_EMPTY = 1,
    SILT_PHASE_FIXED = 2, /* a solid in one piece, which may be a moving body */
    SILT_PHASE_POWDER = 4,
    SILT_PHASE_LIQUID = 8,
    SILT_PHASE_GAS = 16
} silt_phase;

typedef struct silt_info
{
    int32_t width, height;
    int32_t material_count; /* material 0 is empty space */
    int32_t object_count, probe_count, goal_count;
    int32_t player; /* an object, or -1 */
    int32_t view;   /* how many rows its designer wants on the screen */
    const char *title, *hint;
    int64_t tick;
    bool is_won, is_lost; /* whichever comes first is final, but the world runs on */
} silt_info;

typedef enum silt_button {
    SILT_BUTTON_LEFT = 1,
    SILT_BUTTON_RIGHT = 2,
    SILT_BUTTON_UP = 4,
    SILT_BUTTON_DOWN = 8,
    SILT_BUTTON_JUMP = 16,
    SILT_BUTTON_USE = 32,
    SILT_BUTTON_TOOL = 64,
    SILT_BUTTON_NEXT_TOOL = 128
} silt_button;

typedef struct silt_input
{
    uint32_t buttons; /* bits of silt_button; USE and NEXT_TOOL act as they go down */
    /* The cell that the tool is aimed at. Without a player, USE pulls the lever there. */
    bool is_aimed;
    int32_t aim_x, aim_y;
} silt_input;

typedef struct silt_material
{
    const char *id, *name;
    uint32_t phase;  /* a bit of silt_phase */
    uint32_t colour; /* 0xRRGGBB */
    double density;  /* kg/m³; a fixed solid with 0 never moves */
    int64_t count;   /* the cells of it in the world, with those in flight */
} silt_material;

typedef struct silt_cell
{
    int32_t material;
    int32_t body;      /* the rigid body that it is part of, or 0 */
    float temperature; /* °C */
    bool is_burning;
} silt_cell;

typedef struct silt_hit
{
    bool is_hit; /* if not, the rest is zero */
    int32_t x, y;
    silt_cell cell;
    double distance;    /* to where the ray enters the cell */
    silt_vector normal; /* of the side that it enters by; zero if it starts inside */
} silt_hit;

typedef enum silt_overlap_kind {
    SILT_OVERLAP_MATERIAL,
    SILT_OVERLAP_BODY,
    SILT_OVERLAP_OBJECT
} silt_overlap_kind;

typedef struct silt_overlap
{
    silt_overlap_kind kind;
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
    silt_box box; /* only that of a player or a creature moves */
    /* For a type that gives a signal, whether it does: a lever is pulled, a pickup is taken, a
     * player or a creature is dead. An exit is on while it is open and has the player in it, and a
     * text without inputs while it shows. Any other object is on while one of its inputs is, so an
     * emitter without inputs pours but is never on. */
    bool is_on;
    int32_t facing;   /* of a player or a creature, -1 for left and 1 for right; or else 0 */
    double health;    /* of a player or a creature, or else 0 */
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

/* A goal that has to hold at all times counts as met once the level is won, but may still fail. */
typedef enum silt_goal_outcome {
    SILT_GOAL_OPEN,
    SILT_GOAL_MET,
    SILT_GOAL_FAILED
} silt_goal_outcome;

typedef struct silt_goal
{
    const char *name; /* "" if its designer gave it none */
    silt_goal_outcome outcome;
} silt_goal;

typedef enum silt_event_kind {
    SILT_EVENT_CAME_ON, /* an object's `is_on` has become true */
    SILT_EVENT_WENT_OFF,
    SILT_EVENT_GOAL_MET,
    SILT_EVENT_GOAL_FAILED,
    SILT_EVENT_WON,
    SILT_EVENT_LOST
} silt_event_kind;

typedef struct silt_event
{
    silt_event_kind kind;
    int32_t index; /* of the object or the goal, or else -1 */
} silt_event;

/* Loading and stepping. Text that a level gives out is its own, and lasts as long as the level. */

/* Loads the bytes of a .siltpack file, at tick 0. Its steps use up to `threads` threads, or with 0
 * one for each core; the results are the same. Any thread may call this. The caller owns the
 * level, and frees it with silt_free(). */
silt_level *silt_load(const void *pack, size_t size, int32_t threads, silt_error *error);

/* Changes. NULL is ignored. */
void silt_free(silt_level *level);

/* Reads. The caller owns the struct. */
bool silt_get_info(const silt_level *level, silt_info *info, silt_error *error);

/* Changes. Runs one tick, during which `input` is held; NULL holds nothing. */
bool silt_step(silt_level *level, const silt_input *input, silt_error *error);

/* Reads. Returns what happened in the last step, and sets `count`. The list is the level's, and
 * lasts until the next silt_step() or silt_restore(). An empty one is not NULL. */
const silt_event *silt_get_events(const silt_level *level, size_t *count, silt_error *error);

/* Cells */

/* Reads. The caller owns the struct. */
bool silt_get_material(const silt_level *level, int32_t index, silt_material *material,
                       silt_error *error);

/* Reads. Fills the caller's `cells`, row by row, from a box that lies in the world. Thrown cells
 * are in no place until they land. */
bool silt_read_cells(const silt_level *level, silt_box box, silt_cell *cells, silt_error *error);

/* Changes. Puts a material into those cells of a box that have one of the phases `replaces`, and
 * another material. Unless `mask` is NULL, it has a byte for each cell, row by row, and 0 spares
 * the cell. Material 0 erases, also what flies over such a cell. The box may reach beyond the
 * world. */
bool silt_paint(silt_level *level, silt_box box, const uint8_t *mask, int32_t material,
                uint32_t replaces, silt_error *error);

/* Reads. Finds the first cell with one of the `phases` on a straight way, and fills the caller's
 * `hit`. The way may reach beyond the world, where it meets nothing. */
bool silt_cast_ray(const silt_level *level, silt_vector from, silt_vector to, uint32_t phases,
                   silt_hit *hit, silt_error *error);

/* Reads. Lists the materials but 0, then the bodies and then the objects in a box, which may reach
 * beyond the world. `count` is set to how many there are, and the caller's `list` gets up to
 * `capacity` of them. With a capacity of 0 it may be NULL. */
bool silt_find_overlaps(const silt_level *level, silt_box box, silt_overlap *list, size_t capacity,
                        size_t *count, silt_error *error);

/* Bodies. A number comes from a cell or an overlap. Once that body has broken or is gone, another
 * may get its number. */

/* Reads. The caller owns the struct. */
bool silt_get_body(const silt_level *level, int32_t index, silt_body *body, silt_error *error);

/* Changes. Adds impulse / mass to the body's velocity, up to the engine's top speed. Unless `place`
 * is in line with its centre, that also spins it. */
bool silt_push_body(silt_level *level, int32_t index, silt_vector place, silt_vector impulse,
                    silt_error *error);

/* Objects, probes and goals. Their numbers start at 0, and never change. */

/* Reads. The caller owns the struct. */
bool silt_get_object(const silt_level *level, int32_t index, silt_object *object,
                     silt_error *error);

/* Reads. The caller owns the struct. */
bool silt_get_property(const silt_level *level, int32_t object, int32_t index,
                       silt_property *property, silt_error *error);

/* Reads. The caller owns the struct. The value is from the last step, load or restore. */
bool silt_get_probe(const silt_level *level, int32_t index, silt_probe *probe, silt_error *error);

/* Reads. The caller owns the struct. */
bool silt_get_goal(const silt_level *level, int32_t index, silt_goal *goal, silt_error *error);

/* The picture and the state. These update the level's caches, so they count as changes. */

/* Changes. Draws a box that lies in the world into the caller's `pixels`, with light, backdrops and
 * actors. A cell is four bytes: red, green, blue and 255. Rows start `stride` bytes apart. */
bool silt_draw(silt_level *level, silt_box box, uint8_t *pixels, size_t stride, silt_error *error);

/* Changes. Sets the caller's `hash` to the one that silt-cli reports for this state. */
bool silt_get_hash(silt_level *level, uint64_t *hash, silt_error *error);

/* Changes. Returns the whole state, uncompressed, and sets `size`. The bytes are the level's, and
 * last until the next silt_save(). */
const void *silt_save(silt_level *level, size_t *size, silt_error *error);

/* Changes. Goes to a state that a level of the same pack has saved, on any machine. A pack that was
 * exported again is the same only if neither its scene nor the engine's revision has changed. */
bool silt_restore(silt_level *level, const void *state, size_t size, silt_error *error);

#ifdef __cplusplus
}
#endif

#endif
