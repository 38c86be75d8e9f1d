#pragma once

#include "core/engine/Context.h"

// What a script holds as its SparkContext and SparkSession. Neither can be sent to a task.

namespace rddlab::engine {

class ContextHandle final : public Object {
public:
    /// For the context as it is running now.
    explicit ContextHandle(Context& context) : m_context(context), m_generation(context.generation()) {}

    Context& context() const { return m_context; }
    bool isStopped() const { return !m_context.isRunning() || m_generation != m_context.generation(); }

    std::string_view className() const override { return "org.apache.spark.SparkContext"; }
    std::int32_t hashCode() const override { return 0x5c000000 + m_generation; }
    bool equals(const Value& other) const override {
        const auto* const that = other.tryAs<ContextHandle>();
        return that != nullptr && that->m_generation == m_generation;
    }
    Value copied(Copier& copier) const override;

private:
    Context& m_context;
    std::int32_t m_generation;
};

class SessionHandle final : public Object {
public:
    explicit SessionHandle(Ref<ContextHandle> context) : m_context(std::move(context)) {}

    const Ref<ContextHandle>& context() const { return m_context; }
    std::string_view className() const override { return "org.apache.spark.sql.SparkSession"; }

private:
    Ref<ContextHandle> m_context;
};

} // namespace rddlab::engine
