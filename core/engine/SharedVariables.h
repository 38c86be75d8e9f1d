#pragma once

#include "core/trace/Trace.h"
#include "core/value/Value.h"

namespace rddlab::engine {

class Context;

/// A value that tasks share instead of each getting a copy.
class Broadcast final : public Object {
public:
    Broadcast(Context& context, Value value);

    const Value& value() const;
    std::int64_t number() const { return m_number; }
    trace::Id id() const { return m_id; }
    void invalidate();

    std::string_view className() const override { return "org.apache.spark.broadcast.Broadcast"; }
    void appendTo(std::string& out) const override;
    Value copied(Copier& copier) const override;

private:
    void requireValid() const;

    Value m_value;
    std::int64_t m_number;
    trace::Id m_id;
    bool m_isValid = true;
};

/// A value that tasks add to. Each task gets a zero in its place, which the driver merges in if the task succeeds.
class Accumulator : public Object {
public:
    /// `name` is a String or null.
    void registerWith(Context& context, Value name);
    bool isRegistered() const { return m_id != trace::none; }
    trace::Id id() const { return m_id; }
    const Value& name() const { return m_name; }

    virtual Value value() const = 0;
    virtual Ref<Accumulator> zero() const = 0;
    virtual void merge(const Accumulator& part) = 0;
    /// What the script holds: this object, or an instance of the script's own class that it wraps.
    virtual Value scriptValue() const { return Value::of(*this); }

    Value copied(Copier& copier) const final;

private:
    trace::Id m_id = trace::none;
    Value m_name = nullptr;
};

} // namespace rddlab::engine
