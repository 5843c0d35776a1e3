#pragma once

#include <QTextBrowser>

namespace signalbox {

/// One page of docs/, from the program's resources. Pages go by their paths below that folder.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualPage(QWidget* parent = nullptr);

    /// The guide in the window's language, or else in English.
    [[nodiscard]] static QString guide();
    /// The reference pages, which are in English.
    [[nodiscard]] static QStringList references();
    /// Its first heading.
    [[nodiscard]] static QString titleOf(const QString& page);
    [[nodiscard]] static bool exists(const QString& page);

    void load(const QString& page);
    [[nodiscard]] const QString& page() const { return page_; }
    /// The page that a link on this one leads to.
    [[nodiscard]] QString targetOf(const QUrl& link) const;
    /// Scrolls to the heading that GitHub gives this anchor. False if there is none.
    bool showHeading(const QString& anchor);

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void styleBlocks();
    void styleTables();
    void styleText();
    void fitImages();

    QString page_;
    QHash<QString, int> headings_;  ///< Their positions, by anchor.
    QHash<QString, QImage> images_; ///< At full size, by path.
};

} // namespace signalbox
