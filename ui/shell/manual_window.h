#pragma once

#include "ui/widgets/find_bar.h"

#include <QDialog>

class QListWidget;

namespace signalbox {

class ManualPage;

/// The manual, which needs no network: its pages in a list, one of them shown, with history and finding.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Follows a link of the page that is shown.
    void follow(const QUrl& link);

private:
    struct Place {
        QString page;
        int scrolled = 0;
    };

    void listPages();
    void visit(const QString& page, const QString& anchor = {});
    /// Goes to the last place of one list, and adds the present one to the other.
    void travel(std::vector<Place>& from, std::vector<Place>& to);
    void findText(FindBar::Step step);
    void refresh();

    QListWidget* pages_;
    ManualPage* page_;
    FindBar* find_;
    QAction* back_;
    QAction* forward_;
    std::vector<Place> behind_;
    std::vector<Place> ahead_;
};

} // namespace signalbox
