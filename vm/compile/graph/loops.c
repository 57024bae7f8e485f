/* Finds the blocks of each loop, and what they do. */
#include "vm/compile/graph/graph.h"

static void renumber(Block *block, const Block *end, uint32_t number) {
    for (; block != end; block = block->next)
        block->number = (uint16_t)number++;
}

/* Marks the blocks from which the latch is reached without passing the header. Returns the last of them. */
static Block *mark_members(const Loop *loop, Block **waiting) {
    Block *last = waiting[0] = loop_latch(loop);
    loop->header->is_marked = last->is_marked = true;
    for (uint32_t count = last != loop->header; count > 0;) {
        Block *block = waiting[--count];
        last = block->number > last->number ? block : last;
        for (uint32_t i = 0; i < block->from_count; i++) {
            if (!block->from[i]->is_marked) {
                block->from[i]->is_marked = true;
                waiting[count++] = block->from[i];
            }
        }
    }
    return last;
}

/* No block between the header and the last member leads into the loop unless it is a member, so those may
 * follow. */
static void gather(Graph *graph, Loop *loop, Block *last) {
    Block *end = last->next;
    Block *others = NULL, *last_other = NULL, *member = NULL;
    for (Block *block = loop->header; block != end; block = block->next) {
        if (!block->is_marked) {
            *(last_other != NULL ? &last_other->next : &others) = block;
            last_other = block;
            continue;
        }
        block->is_marked = false;
        if (member != NULL)
            member->next = block;
        member = block;
        if (block->loop == NULL) {
            block->loop = loop;
        } else if (block->loop->outer == NULL && block == block->loop->header) {
            block->loop->outer = loop;
            loop->has_inner = true;
        }
    }
    loop->last = last;
    if (last_other != NULL) {
        last->next = others;
        last_other->next = end;
        graph->last = end == NULL ? last_other : graph->last;
        renumber(loop->header, end, loop->header->number);
    }
}

void loops_arrange(Graph *graph) {
    if (graph->loops == NULL)
        return;
    Block **waiting = graph_allocate(graph, graph->block_count * sizeof(Block *));
    for (Loop **link = &graph->loops, *loop; (loop = *link) != NULL;) {
        if (loop->header->from_count == 2) {
            gather(graph, loop, mark_members(loop, waiting));
            link = &loop->next;
        } else {
            loop->poll->flags |= NODE_PURE;
            *link = loop->next;
        }
    }
    EACH_BLOCK(block, graph) {
        Loop *loop = block->loop;
        if (loop != NULL && block == loop->header)
            loop->depth = loop->outer != NULL ? loop->outer->depth + 1 : 1;
    }
}

void loops_summarize(Loop *loop) {
    loop->writes = 0;
    loop->moves_objects = false;
    EACH_BLOCK_IN(block, loop) {
        EACH_NODE(node, block->first) {
            if (node->operation > IR_LOAD && node != loop->poll && !(node->flags & NODE_PURE)) {
                loop->writes |= node->alias;
                loop->moves_objects |= node_moves_objects(node);
            }
        }
    }
    /* The collector may clear a Reference, whose first field is its referent. */
    if (loop->moves_objects)
        loop->writes |= alias_of_field(OBJECT_HEADER_SIZE);
}
