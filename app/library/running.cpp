// Loading, stepping, drawing and saving.

#include "app/library/level.h"

#include <libdeflate.h>

using namespace silt;
using namespace silt::cells;
using namespace silt::library;

namespace {

std::span<const std::byte> givenBytes(const void *bytes, std::size_t size)
{
    return {&given(static_cast<const std::byte *>(bytes)), size};
}

Bytes inflated(std::span<const std::byte> file)
{
    // Gzip ends with the size of its content, which it cannot have shrunk by more than this factor.
    constexpr std::uint64_t bestRatio = 1032;
    std::uint32_t size = 0;
    ByteReader(file.last(std::min(file.size(), sizeof size))).block(std::span(&size, 1));
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
        inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater)
        throw std::bad_alloc();
    Bytes bytes(size <= std::min<std::uint64_t>(Pack::maxBytes, bestRatio * file.size()) ? size
                                                                                         : 0);
    if (bytes.empty()
        || libdeflate_gzip_decompress(inflater.get(), file.data(), file.size(), bytes.data(),
                                      bytes.size(), nullptr)
               != LIBDEFLATE_SUCCESS)
        throw Failure{SILT_ERROR_DAMAGED,
                      "this is not a whole .siltpack file; silt-cli export writes one"};
    return bytes;
}

Input inputOf(const silt_input &input)
{
    static_assert(SILT_BUTTON_NEXT_TOOL == 1 << static_cast<int>(Button::NextTool));
    require(input.buttons < 1 << Buttons::count, "there is no such button");
    return {Buttons::ofBits(static_cast<std::uint8_t>(input.buttons)),
            input.is_aimed ? std::optional(nearestStorable({input.aim_x, input.aim_y}))
                           : std::nullopt};
}

} // namespace

silt_level *silt_load(const void *pack, size_t size, int32_t threads, silt_error *error)
{
    silt_level *level = nullptr;
    guarded(error, [&] {
        require(threads >= 0, "the number of threads is negative");
        // More threads than cores would change a limit that the whole process shares.
        const int team = std::min(threads, Workers().threadCount());
        const Bytes bytes = inflated(givenBytes(pack, size));
        std::variant<Pack, Refusal> result = readPack(bytes);
        if (const Refusal *refusal = std::get_if<Refusal>(&result))
            throw Failure{refusal->cause == Refusal::Cause::OtherRevision
                              ? SILT_ERROR_OTHER_REVISION
                              : SILT_ERROR_DAMAGED,
                          refusal->message};
        Hasher hasher;
        hasher.add(bytes);
        level = new silt_level(std::get<Pack>(std::move(result)), hasher.result(), team);
    });
    return level;
}

void silt_free(silt_level *level)
{
    delete level;
}

bool silt_step(silt_level *level, const silt_input *input, silt_error *error)
{
    return guarded(error, [&] { given(level).step(input ? inputOf(*input) : Input()); });
}

const silt_event *silt_get_events(const silt_level *level, size_t *count, silt_error *error)
{
    return guarded(error, [&] { given(count) = given(level).events.size(); }) ? level->events.data()
                                                                              : nullptr;
}

bool silt_draw(silt_level *level, silt_box box, uint8_t *pixels, size_t stride, silt_error *error)
{
    return guarded(error, [&] {
        LoadedPack &pack = given(level).pack;
        const Box cells = boxWithin(box, pack.setup().size);
        require(stride / sizeof(Pixel) >= static_cast<std::size_t>(box.width),
                "the stride is less than a row");
        if (!cells.isEmpty())
            pack.draw(pack.state(), {cells}, &given(pixels), stride);
    });
}

bool silt_get_hash(silt_level *level, uint64_t *hash, silt_error *error)
{
    return guarded(error, [&] {
        given(hash) = static_cast<std::uint64_t>(hashOf(given(level).pack.state()));
    });
}

const void *silt_save(silt_level *level, size_t *size, silt_error *error)
{
    const void *saved = nullptr;
    guarded(error, [&] {
        std::size_t &count = given(size);
        const Bytes &bytes = given(level).save();
        count = bytes.size();
        saved = bytes.data();
    });
    return saved;
}

bool silt_restore(silt_level *level, const void *state, size_t size, silt_error *error)
{
    return guarded(error, [&] { given(level).restore(givenBytes(state, size)); });
}
