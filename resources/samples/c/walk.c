/* Walks a level's player to the right for up to ten seconds, and tells what happens.
 *
 *   cc walk.c $(pkg-config --cflags --libs silt) -o walk
 *   ./walk level.siltpack */

#include <inttypes.h>
#include <silt.h>
#include <stdio.h>
#include <stdlib.h>

static silt_error error;

static void check(bool has_succeeded)
{
    if (!has_succeeded) {
        fprintf(stderr, "walk: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static silt_level *load(const char *path)
{
    FILE *file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void *pack = size >= 0 ? malloc((size_t)size) : NULL;
    if (!pack) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    rewind(file);
    silt_level *level = silt_load(pack, fread(pack, 1, (size_t)size, file), 0, &error);
    free(pack);
    fclose(file);
    check(level != NULL);
    return level;
}

static void print_events(const silt_level *level, int64_t tick)
{
    size_t count;
    const silt_event *events = silt_get_events(level, &count, &error);
    check(events != NULL);
    for (size_t index = 0; index < count; ++index) {
        if (events[index].kind == SILT_EVENT_CAME_ON) {
            silt_object object;
            check(silt_get_object(level, events[index].index, &object, &error));
            printf("tick %" PRId64 ": the %s \"%s\" came on\n", tick, object.type, object.name);
        }
    }
}

static void print_materials(const silt_level *level, int32_t count)
{
    for (int32_t index = 1; index < count; ++index) {
        silt_material material;
        check(silt_get_material(level, index, &material, &error));
        if (material.count > 0)
            printf("%s: %" PRId64 " cells\n", material.name, material.count);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "Usage: walk LEVEL.siltpack\n");
        return EXIT_FAILURE;
    }
    silt_level *level = load(argv[1]);

    const silt_input input = {.buttons = SILT_BUTTON_RIGHT};
    silt_info info;
    do {
        check(silt_step(level, &input, &error));
        check(silt_get_info(level, &info, &error));
        print_events(level, info.tick);
    } while (info.tick < 600 && !info.is_won && !info.is_lost);

    uint64_t hash;
    check(silt_get_hash(level, &hash, &error));
    print_materials(level, info.material_count);
    const char *outcome = info.is_won ? "won" : info.is_lost ? "lost" : "undecided";
    printf("%s at tick %" PRId64 ", with the hash %016" PRIx64 "\n", outcome, info.tick, hash);
    silt_free(level);
    return EXIT_SUCCESS;
}
