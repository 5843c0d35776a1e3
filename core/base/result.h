#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace signalbox {

/// Why something failed. The kind decides whether to retry; the subject and detail are for the user.
struct Error {
    enum class Kind { NotFound, Denied, Corrupt, Unsupported, Io, Cancelled, Disconnected, Untrusted, AuthFailed };

    Kind kind = Kind::Io;
    QString subject; ///< The file, folder or host concerned.
    QString detail;  ///< A translated sentence that gives the place and the cause.

    [[nodiscard]] static Error fromErrno(int number, const QString& subject);
    [[nodiscard]] static Error cancelled();
    [[nodiscard]] static Error exists(const QString& path);

    /// The host could not be used at all, which says nothing about any file on it.
    [[nodiscard]] bool isLinkFailure() const {
        return kind == Kind::Disconnected || kind == Kind::Untrusted || kind == Kind::AuthFailed;
    }
    /// "subject: detail".
    [[nodiscard]] QString message() const;

    bool operator==(const Error&) const = default;
};

template <typename T>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> failure(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

[[nodiscard]] inline tl::unexpected<Error> failure(Error::Kind kind, const QString& subject, const QString& detail) {
    return failure(Error{kind, subject, detail});
}

} // namespace signalbox
