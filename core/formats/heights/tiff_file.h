#pragma once

#include "core/formats/byte_device.h"

#include <memory>
#include <optional>
#include <span>
#include <tiffio.h>

namespace silt {

/// The first picture of a TIFF file in memory, opened with libtiff.
class TiffFile
{
public:
    explicit TiffFile(const QByteArray &bytes);

    /// Returns null if the bytes are not a TIFF file.
    TIFF *handle() const { return m_handle.get(); }

    /// Reads a standard tag that holds one number.
    template<typename Number>
    Number field(std::uint32_t tag, Number missing = 0) const
    {
        TIFFGetField(handle(), tag, &missing);
        return missing;
    }

    /// Reads a tag that libtiff does not know. The result is empty if the tag is missing or of
    /// another type.
    template<typename Value>
    std::span<const Value> list(std::uint32_t tag, TIFFDataType type) const
    {
        const TIFFField *known = TIFFFindField(handle(), tag, type);
        std::uint32_t count = 0;
        const Value *values = nullptr;
        if (known && TIFFFieldPassCount(known) != 0 && TIFFFieldReadCount(known) == TIFF_VARIABLE2)
            TIFFGetField(handle(), tag, &count, &values);
        return {values, count};
    }

    QString text(std::uint32_t tag) const;

private:
    ByteDevice m_device;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_handle{nullptr, TIFFClose};
};

} // namespace silt
