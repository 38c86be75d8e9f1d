#include "core/value/Isolation.h"
#include "core/value/collections/Sequences.h"
#include "core/value/collections/Tables.h"

#include <QTest>

#include <array>
#include <map>
#include <random>

namespace rddlab {

namespace {

std::vector<int> numbersIn(const Value& collection) {
    std::vector<int> numbers;
    for (const Value& element : drain(*iterate(collection)))
        numbers.push_back(element.asInt());
    return numbers;
}

std::map<int, int> entriesIn(const Table& table) {
    std::map<int, int> entries;
    const Ref<EntryIterator> all = table.entries();
    for (Value key, value; all->pullEntry(key, value);)
        entries[key.asInt()] = value.asInt();
    return entries;
}

} // namespace

/// The structures that share storage, against the standard containers. Order and printing are checked against Spark's
/// recordings, in the conformance cases.
class CollectionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyVersionOfAVectorKeepsItsElements() {
        std::mt19937 random(1);
        std::vector<std::pair<Value, std::vector<int>>> versions{{makeVector({}), {}}};
        for (int step = 0; step < 2000; ++step) {
            auto [vector, model] = versions[versions.size() - 1 - random() % std::min<std::size_t>(versions.size(), 3)];
            const Value added = step;
            const Sequence& before = vector.as<Sequence>();
            if (const auto choice = random() % 5; choice == 0 && !model.empty()) {
                vector = before.slice(1, model.size());
                model.erase(model.begin());
            } else if (choice < 3) {
                vector = before.appended({&added, 1});
                model.push_back(step);
            } else {
                vector = before.prepended({&added, 1});
                model.insert(model.begin(), step);
            }
            versions.emplace_back(vector, model);
        }
        for (const auto& [vector, model] : versions)
            QCOMPARE(numbersIn(vector), model);
    }

    void aBufferChangesAsAVectorDoes() {
        std::mt19937 random(2);
        const Ref<Sequence> buffer = Sequence::withRoom(CollectionKind::ArrayDeque, 2);
        std::vector<int> model;
        for (int step = 0; step < 2000; ++step) {
            const std::array<std::size_t, 3> places{0, model.size(), random() % (model.size() + 1)};
            const std::size_t index = places[random() % 3];
            const auto position = model.begin() + static_cast<std::ptrdiff_t>(index);
            if (const Value added = step; random() % 2 == 0 || index == model.size()) {
                buffer->insert(index, {&added, 1});
                model.insert(position, step);
            } else {
                buffer->erase(index, index + 1);
                model.erase(position);
            }
            QCOMPARE(numbersIn(buffer), model);
        }
    }

    void aClonedMapIsIndependent() {
        using enum CollectionKind;
        for (const CollectionKind kind : {Map, TreeMap, MutableMap, LinkedHashMap, JavaHashMap}) {
            std::mt19937 random(3);
            const Ref<Table> table = makeTable(kind);
            std::map<int, int> model;
            std::vector<std::pair<Ref<Table>, std::map<int, int>>> snapshots;
            for (int step = 0; step < 3000; ++step) {
                const auto key = static_cast<int>(random() % 200);
                if (random() % 2 == 0)
                    QCOMPARE(table->put(key, step), model.insert_or_assign(key, step).second);
                else
                    QCOMPARE(table->remove(key), model.erase(key) == 1);
                if (step % 50 == 0)
                    snapshots.emplace_back(table->clone(), model);
            }
            for (const auto& [snapshot, entries] : snapshots) {
                QCOMPARE(snapshot->size(), entries.size());
                QVERIFY(entriesIn(*snapshot) == entries);
            }
        }
    }

    void aLongListIsFreedWithoutRecursion() {
        Value list = emptyList();
        for (int i = 0; i < 500000; ++i)
            list = cons(i, list);
        QCOMPARE(numbersIn(dropFromList(list, 499998)), (std::vector{1, 0}));
    }

    void aTaskCopiesOnlyWhatCanChange() {
        const Value numbers = makeList({1, 2});
        const Value array = makeArray({1}, {});
        const Value copy = Copier().copy(makeList({numbers, array, array}));
        const std::span<const Value> copies = copy.as<Sequence>().elements();
        QVERIFY(copies[0].isIdenticalTo(numbers));
        QVERIFY(!copies[1].isIdenticalTo(array));
        QVERIFY(copies[1].isIdenticalTo(copies[2]));
    }
};

} // namespace rddlab

QTEST_GUILESS_MAIN(rddlab::CollectionsTest)
#include "CollectionsTest.moc"
