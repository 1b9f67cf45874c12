#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace silt::cells {

// One function passes the members of a struct, with their limits, to either of these archives.
// Every single number is a double, as compression takes the waste out again.

static_assert(std::endian::native == std::endian::little);

using Bytes = std::vector<std::byte>;

class ByteWriter
{
public:
    void number(auto value, double /*lowest*/, double /*highest*/)
    {
        const auto stored = static_cast<double>(value);
        block(std::span(&stored, 1));
    }

    void text(const std::string &value)
    {
        number(value.size(), 0, 0);
        block(std::span(value));
    }

    void list(const auto &items, std::size_t /*longest*/, const auto &transferItem)
    {
        number(items.size(), 0, 0);
        std::ranges::for_each(items, transferItem);
    }

    bool optional(const auto &value)
    {
        number(static_cast<bool>(value), 0, 1);
        return static_cast<bool>(value);
    }

    /// Writes values as they lie in memory, without their count.
    template<typename Value, std::size_t extent>
    void block(std::span<Value, extent> values)
    {
        const std::size_t end = m_bytes.size();
        m_bytes.resize(end + values.size_bytes());
        std::ranges::copy(std::as_bytes(values), m_bytes.data() + end);
    }

    void require(bool /*isSound*/) const {}

    const Bytes &bytes() const { return m_bytes; }
    Bytes take() { return std::move(m_bytes); }

private:
    Bytes m_bytes;
};

/// After the first fault it reads only the lowest values, so that every list ends at once. It never
/// allocates much more than the bytes that are left.
class ByteReader
{
public:
    explicit ByteReader(std::span<const std::byte> bytes)
        : m_bytes(bytes)
    {
    }

    template<typename Value>
    void number(Value &value, double lowest, double highest)
    {
        double stored = 0;
        block(std::span(&stored, 1));
        require(lowest <= stored && stored <= highest);
        if constexpr (std::is_enum_v<Value>)
            value = Value{static_cast<std::underlying_type_t<Value>>(m_isSound ? stored : lowest)};
        else
            value = static_cast<Value>(m_isSound ? stored : lowest);
    }

    void text(std::string &value)
    {
        value.resize(count(m_bytes.size()));
        block(std::span(value));
    }

    void list(auto &items, std::size_t longest, const auto &transferItem)
    {
        items.clear();
        for (const std::size_t size = count(longest); m_isSound && items.size() < size;)
            transferItem(items.emplace_back());
    }

    template<typename Value>
    bool optional(std::optional<Value> &value)
    {
        value = count(1) == 1 ? std::optional(Value()) : std::nullopt;
        return value.has_value();
    }

    template<typename Value, std::size_t extent>
    void block(std::span<Value, extent> values)
    {
        if (!has(values.size_bytes()) || values.empty())
            return;
        std::memcpy(values.data(), m_bytes.data(), values.size_bytes());
        m_bytes = m_bytes.subspan(values.size_bytes());
    }

    std::size_t count(std::size_t highest)
    {
        std::size_t value = 0;
        number(value, 0, static_cast<double>(highest));
        return value;
    }

    /// Whether that many bytes are left. If not, that is a fault.
    bool has(std::uint64_t size)
    {
        require(size <= m_bytes.size());
        return m_isSound;
    }
    void require(bool isSound) { m_isSound = m_isSound && isSound; }
    bool isSound() const { return m_isSound; }
    bool isSoundAndDone() const { return m_isSound && m_bytes.empty(); }

private:
    std::span<const std::byte> m_bytes;
    bool m_isSound = true;
};

} // namespace silt::cells
