#pragma once

#include <memory>
#include <vector>

namespace signalbox {

/// An append-only list whose copies share all full pages, so that a snapshot of a long series costs next to nothing.
template <typename T>
class PagedList {
public:
    [[nodiscard]] size_t size() const { return pages_.size() * kPage + open_.size(); }
    [[nodiscard]] const T& operator[](size_t index) const {
        return index / kPage < pages_.size() ? (*pages_[index / kPage])[index % kPage] : open_[index % kPage];
    }

    void append(T value) {
        if (open_.size() == kPage) {
            pages_.push_back(std::make_shared<const std::vector<T>>(std::move(open_)));
            open_.clear();
        }
        open_.push_back(std::move(value));
    }

    /// The last element is never in a shared page. At most one may be removed between two appends.
    void removeLast() { open_.pop_back(); }

private:
    static constexpr size_t kPage = 64;

    std::vector<std::shared_ptr<const std::vector<T>>> pages_;
    std::vector<T> open_;
};

} // namespace signalbox
