#pragma once

#include <QVariantMap>

namespace signalbox {

/// A hyperparameter that is named like a credential. In a QVariant its text is three dots, so whatever shows, compares
/// or exports hyperparameters keeps the secret without knowing of it.
struct MaskedValue {
    QVariant logged; ///< Not valid where it was dropped on reading.

    /// All are alike, so that none is a difference between runs.
    bool operator==(const MaskedValue& /*other*/) const { return true; }
};

enum class LoggedValue { Drop, Keep };

/// Configs hold keys for other services, and tables and legends are shown and exported.
[[nodiscard]] QVariantMap withCredentialsMasked(QVariantMap hparams, LoggedValue logged);
/// The logged value behind a mask that kept it, and otherwise `value` itself.
[[nodiscard]] QVariant unmasked(const QVariant& value);

} // namespace signalbox
